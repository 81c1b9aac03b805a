// Reads the links of an attribute, whose ends the markup gives.

import { CHAR_SET_BYTES, ENTITY_MARK, MAX_URL_BYTES, Syntax } from "../layout";
import { scratch } from "../memory";
import { Char, defineSet } from "../text/chars";
import { charAt, startsWithAny } from "../text/match";
import { skipSet } from "../text/scan";
import { Character, Unknown } from "./character";
import { Link } from "./link";
import { Region } from "./region";
import { startsPlaceholder } from "./templates";

/** Printable ASCII less the space and `&<?{`. */
const ORDINARY = defineSet(memory.data(CHAR_SET_BYTES, 16), "!%';=>@z|~");
const character = scratch<Character>();

/** Reads the first link from `from` on into `link`. Returns where to look for the next. */
export function readAttribute(link: Link, region: Region, from: usize): usize {
  const isList = region.syntax === Syntax.Srcset;
  let start = from;
  let end = region.end;
  while (start < end && (charAt(start) <= Char.Space || (isList && charAt(start) === Char.Comma))) start++;
  let next = end;
  if (isList) {
    for (end = start; end < region.end && charAt(end) > Char.Space; ) end++;
    // A comma ends the candidate, either right after its URL or after its size.
    for (next = max(end - 1, start); next < region.end && charAt(next) !== Char.Comma; ) next++;
  }
  while (end > start && (charAt(end - 1) <= Char.Space || (isList && charAt(end - 1) === Char.Comma))) end--;
  link.begin(region, start);
  link.isEnclosed = true;
  const url = link.url;
  if (!readValue(link, end) || !startsWithAny("http:/\nhttps:/\n//\n", url.start, url.end)) url.clear();
  return next;
}

/** False for a template, for what is too long, and for text that was damaged before. */
function readValue(link: Link, end: usize): bool {
  const url = link.url;
  for (let at = link.start; at < end; at = character.end) {
    const special = skipSet(ORDINARY, at, end);
    url.append(at, special);
    if (special === end) break;
    const code = character.read(link.region, special);
    if (url.length > <usize>MAX_URL_BYTES || code === ENTITY_MARK) return false;
    if (!character.depth && startsPlaceholder(link, character)) return false;
    if (code === Char.Question) link.pairStart = url.length;
    // It might be `&num;`, or no entity at all but a pair.
    if (code === Unknown.Entity && link.pairStart) link.mayEndAt(url.length);
    link.add(special, character);
  }
  // White space that an entity spells would be trimmed off as the policy's doing.
  return !url.isEmpty && link.last > Char.Space;
}
