// The encodings of Proofpoint URL Defense.
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { decodeLayer, replaceByte } from "../text/percent";
import { find } from "../text/scan";
import { sequenceLength } from "../text/unicode";
import { startsWith } from "../text/words";
import { base64Value, decodeBase64 } from "./base64";

const TAIL_MARK = "__;";
const SHORTEST_RUN = 2;

const replacements = scratch<Buffer>();

/** Version 2 writes `%` as `-` and `/` as `_`. */
export function decodeProofpoint2(text: Buffer): void {
  replaceByte(text, Char.Hyphen, Char.Percent);
  replaceByte(text, Char.Underscore, Char.Slash);
  decodeLayer(text);
}

/**
 * Version 3 is the target, `__;` and a base64url tail. Each `*` takes the tail's next character, and `**X` a run of
 * bytes. False where the two do not add up.
 */
export function decodeProofpoint3(to: Buffer, start: usize, end: usize): bool {
  let mark = find(Char.Underscore, start, end);
  while (mark < end && !startsWith(TAIL_MARK, mark, end)) mark = find(Char.Underscore, mark + 1, end);
  if (mark === end) return false;
  replacements.set(mark + TAIL_MARK.length, end);
  decodeBase64(replacements);

  to.clear();
  let at = start;
  // Some mail programs collapse the two slashes after the scheme.
  const colon = find(Char.Colon, start, mark);
  if (startsWith(":/", colon, mark) && !startsWith("://", colon, mark)) {
    to.append(start, colon + ":/".length);
    at = colon + 1;
  }
  let next = replacements.start;
  while (at < mark) {
    const star = find(Char.Star, at, mark);
    to.append(at, star);
    if (star === mark) break;
    const run = peek(star + 1, mark) === <u32>Char.Star ? base64Value(peek(star + 2, mark)) : -1;
    const length = run < 0 ? sequenceLength(byteAt(next)) : <usize>(run + SHORTEST_RUN);
    if (next + length > replacements.end) return false;
    to.append(next, next + length);
    next += length;
    at = star + (run < 0 ? "*".length : "**X".length);
  }
  return next === replacements.end;
}
