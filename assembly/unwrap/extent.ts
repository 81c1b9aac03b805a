// Given where a target starts, decides where it ends.
import { Decoder, UnwrapField } from "../layout";
import { url } from "../parse/url";
import { read } from "../record";
import { Char } from "../text/chars";
import { find, findAny } from "../text/scan";
import { layersOverHostEnd, layersOverScheme, NOT_FOUND, startsBase64Url } from "./recognize";
import { decodeGuessedBase64, decodeTarget, Found } from "./target";

/** A target that is a parameter's value. A plain one in the last pair also owns the fragment. */
export function takeValue(unwrap: usize, start: usize, end: usize): Found {
  const found = decodeTarget(unwrap, start, end, true);
  return found === Found.Plain && end === url.fragmentStart ? takeRest(unwrap, start) : found;
}

/** A plain target that runs to the end of the wrapper. */
export function takeRest(unwrap: usize, start: usize): Found {
  return decodeTarget(unwrap, start, url.end, false);
}

/** A target in the path, or after a bare `?` or `#`. It ends at the first delimiter that it would have escaped. */
export function takeOpenEnded(unwrap: usize, start: usize): Found {
  const decoder = unwrap ? <Decoder>read(unwrap, UnwrapField.Decoder) : Decoder.Detect;
  if (decoder === Decoder.Proofpoint3) return takeRest(unwrap, start);
  const partEnd = findAny(Char.Question, Char.Hash, Char.Hash, start, url.end);
  const segmentEnd = findAny(Char.Slash, Char.Ampersand, Char.Ampersand, start, partEnd);
  if (decoder === Decoder.Base64 || (decoder === Decoder.Detect && startsBase64Url(start, partEnd))) {
    // A slash may be a base64 digit or the end of the segment.
    return decodeGuessedBase64(unwrap, start, partEnd) || decodeTarget(unwrap, start, segmentEnd, false);
  }
  if (decoder !== Decoder.Detect) return decodeTarget(unwrap, start, partEnd, false);

  const schemeLayers = layersOverScheme(start, partEnd);
  const layers = schemeLayers === NOT_FOUND ? layersOverHostEnd(start, partEnd) : schemeLayers;
  if (!layers) return takeRest(unwrap, start);
  // In `https%3A//a.example/b` the slashes are the target's own.
  const hasBareSlashes = schemeLayers !== NOT_FOUND && segmentEnd - start <= <usize>"https%253A".length;
  return decodeTarget(unwrap, start, hasBareSlashes ? find(Char.Ampersand, start, partEnd) : segmentEnd, false);
}
