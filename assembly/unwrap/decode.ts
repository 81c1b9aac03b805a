// Takes the encoding off the text that a wrapper holds.
import { Decoder, UnwrapField } from "../layout";
import { scratch } from "../memory";
import { isPartlyEncoded, layersOverHostEnd, layersOverScheme, NOT_FOUND, startsBase64Url } from "../parse/recognize";
import { read } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { decodeLayer } from "../text/percent";
import { Span } from "../text/span";
import { skipEntityRest } from "../text/words";
import { decodeBase64 } from "./base64";
import { decodeProofpoint2, decodeProofpoint3 } from "./proofpoint";
import { takeFirstTextField } from "./protobuf";

@unmanaged
export class Decoded extends Buffer {
  /** There was no encoding to take off. */
  wasPlain: bool;
}

/** Null where the text is not in the encoding that `unwrap` names. With 0 for that, the encoding is detected. */
export function decode(unwrap: usize, start: usize, end: usize, isValue: bool): Decoded | null {
  const decoder = <Decoder>read(unwrap, UnwrapField.Decoder);
  const text = scratch<Decoded>();
  text.set(start, end);
  text.wasPlain = false;
  if (decoder === Decoder.Proofpoint2) decodeProofpoint2(text);
  else if (decoder === Decoder.Proofpoint3) {
    if (!decodeProofpoint3(text, start, end)) return null;
  } else if (decoder === Decoder.Protobuf) {
    decodeLayer(text);
    if (!decodeBase64(text) || !takeFirstTextField(text)) return null;
  } else if (decoder === Decoder.Base64 || (decoder === Decoder.Detect && startsBase64Url(start, end))) {
    decodeLayer(text);
    if (!decodeBase64(text)) return null;
    decodeLayers(text, 0);
  } else {
    text.wasPlain = !decodeLayers(text, <i32>(decoder === Decoder.Percent || (isValue && isPartlyEncoded(start, end))));
  }
  if (read(unwrap, UnwrapField.Entities)) unescapeAmpersands(text);
  return text;
}

/** Takes off the layers of escapes that the text's start shows, or `least` if that is more. Returns how many. */
function decodeLayers(text: Span, least: i32): i32 {
  let layers = layersOverScheme(text.start, text.end);
  if (layers === NOT_FOUND) layers = layersOverHostEnd(text.start, text.end);
  layers = max(layers, least);
  for (let layer = 0; layer < layers; layer++) decodeLayer(text);
  return layers;
}

function unescapeAmpersands(text: Span): void {
  let to = text.start;
  for (let at = text.start; at < text.end; to++) {
    const byte = byteAt(at++);
    if (byte === <u32>Char.Ampersand) at = skipEntityRest(at, text.end);
    store<u8>(to, byte);
  }
  text.end = to;
}
