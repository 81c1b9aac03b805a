// Given where a target starts, decides where it ends.
import { Decoder, UnwrapField } from "../layout";
import { findEmbeddedUrl, layersOverHostEnd, layersOverScheme, NOT_FOUND, startsBase64Url } from "../parse/recognize";
import { Url } from "../parse/url";
import { read } from "../tables/record";
import { Char } from "../text/chars";
import { find, findAny } from "../text/scan";
import { decodeGuessedBase64, decodeTarget, Target } from "./target";

/** A target that is a parameter's value. A plain one in the last pair also owns the fragment. */
export function takeValue(url: Url, unwrap: usize, start: usize, end: usize): Target | null {
  const target = decodeTarget(url, unwrap, start, end, true);
  if (!target) return null;
  return target.wasPlain && end === url.fragmentStart ? takeRest(url, unwrap, start) : target;
}

/** A plain target that runs to the end of the wrapper. */
export function takeRest(url: Url, unwrap: usize, start: usize): Target | null {
  return decodeTarget(url, unwrap, start, url.end, false);
}

/** The first target that starts in [start, end) of a path. */
export function takeFromPath(url: Url, unwrap: usize, start: usize, end: usize): Target | null {
  const found = findEmbeddedUrl(start, end);
  return found < end ? takeOpenEnded(url, unwrap, found) : null;
}

/** A target in the path, or after a bare `?` or `#`. It ends at the first delimiter that it would have escaped. */
export function takeOpenEnded(url: Url, unwrap: usize, start: usize): Target | null {
  const decoder = <Decoder>read(unwrap, UnwrapField.Decoder);
  if (decoder === Decoder.Proofpoint3) return takeRest(url, unwrap, start);
  const partEnd = findAny(Char.Question, Char.Hash, Char.Hash, start, url.end);
  const segmentEnd = findAny(Char.Slash, Char.Ampersand, Char.Ampersand, start, partEnd);
  if (decoder === Decoder.Base64 || (decoder === Decoder.Detect && startsBase64Url(start, partEnd))) {
    // A slash may be a base64 digit or the end of the segment.
    return decodeGuessedBase64(url, unwrap, start, partEnd) || decodeTarget(url, unwrap, start, segmentEnd, false);
  }
  if (decoder !== Decoder.Detect) return decodeTarget(url, unwrap, start, partEnd, false);

  const schemeLayers = layersOverScheme(start, partEnd);
  const layers = schemeLayers === NOT_FOUND ? layersOverHostEnd(start, partEnd) : schemeLayers;
  if (!layers) return takeRest(url, unwrap, start);
  // In `https%3A//a.example/b` the slashes are the target's own.
  const hasBareSlashes = schemeLayers !== NOT_FOUND && segmentEnd - start <= <usize>"https%253A".length;
  return decodeTarget(url, unwrap, start, hasBareSlashes ? find(Char.Ampersand, start, partEnd) : segmentEnd, false);
}
