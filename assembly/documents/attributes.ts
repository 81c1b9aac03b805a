// Reads the links of an attribute, whose ends the markup gives.
import { CHAR_SET_BYTES, ENTITY_MARK, MAX_URL_BYTES, Syntax } from "../layout";
import { defineSet } from "../text/chars";
import { skipSet } from "../text/scan";
import { characterAt, Unknown } from "./escapes";
import { addCharacter, beginLink, doubtAt, lastMark, link, plain } from "./link";
import { Mark, markAt, startsWithOneOf } from "./marks";
import { region } from "./region";
import { startsPlaceholder } from "./templates";

/** Printable ASCII less the space and `&<?{`. */
const PLAIN = defineSet(memory.data(CHAR_SET_BYTES, 16), "!%';=>@z|~");

/** Reads the first link from `from` on into `plain`. Returns where to look for the next. */
export function readAttribute(from: usize): usize {
  const isList = region.syntax === Syntax.Srcset;
  let start = from;
  let end = region.end;
  while (start < end && (markAt(start) <= Mark.Space || (isList && markAt(start) === Mark.Comma))) start++;
  let next = end;
  if (isList) {
    for (end = start; end < region.end && markAt(end) > Mark.Space; ) end++;
    // A comma ends the candidate, either right after its URL or after its size.
    for (next = max(end - 1, start); next < region.end && markAt(next) !== Mark.Comma; ) next++;
  }
  while (end > start && (markAt(end - 1) <= Mark.Space || (isList && markAt(end - 1) === Mark.Comma))) end--;
  beginLink(start);
  link.isEnclosed = true;
  if (!readValue(end) || !startsWithOneOf("http:/\nhttps:/\n//\n", plain.start, plain.end)) plain.clear();
  return next;
}

/** False for a template, for what is too long, and for text that was damaged before. */
function readValue(end: usize): bool {
  for (let at = link.start; at < end; ) {
    const special = skipSet(PLAIN, at, end);
    plain.append(at, special);
    if (special === end) break;
    if (plain.length > <usize>MAX_URL_BYTES) return false;
    const mark = markAt(special);
    if (mark !== Mark.Ampersand && startsPlaceholder(mark, false, special + 1)) return false;
    const character = characterAt(special);
    if (character.code === ENTITY_MARK) return false;
    if (character.code === Mark.Question) link.pairStart = plain.length;
    // It might be `&num;`, or no entity at all but a pair.
    if (character.code === Unknown.Entity && link.pairStart) doubtAt(plain.length);
    addCharacter(special, character);
    at = character.end;
  }
  // White space that an entity spells would be trimmed off as the policy's doing.
  return !plain.isEmpty && lastMark() > Mark.Space;
}
