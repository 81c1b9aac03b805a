// Reads a link in running text as far as it can possibly go, and notes where it might end before that.

import { CHAR_SET_BYTES, MAX_URL_BYTES } from "../layout";
import { scratch } from "../memory";
import { CASE_BIT, Char, defineSet, isDigit, isLetter, isUpper, peek } from "../text/chars";
import { placesOutside } from "../text/masks";
import { charAt, contains, endsWithAny, isAlphanumeric, isOneOf, matchWord, searchAny } from "../text/match";
import { skipSet } from "../text/scan";
import { PAIR_OF_BLOCKS } from "../text/widths";
import { Character, codeAt, hexAt, skipCharacter, Unknown } from "./character";
import { mayBeInCode, separatorBefore, startsInWord } from "./context";
import { findEnd } from "./ends";
import { Link } from "./link";
import { hasAt, inputAt, startsPair } from "./lookaround";
import { Region } from "./region";
import { isInHostName, Role, roleOf } from "./roles";
import { startsPlaceholder } from "./templates";

/** What belongs to a link wherever it stands. */
const ORDINARY = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ/9++--==__");
/** Of `http` and of `www.`. */
export const PREFIX_LENGTH: usize = 4;
/** `://`, as the bytes lie in memory. */
const SCHEME_END: u32 = 0x2f2f3a;
const SCHEME_END_MASK: u32 = 0xffffff;
const SCHEME_END_LENGTH: usize = 3;

const character = scratch<Character>();

/** Reads the link that has its `http` or `www.` at `start` into `link`. Returns where to look for the next. */
export function readProse(link: Link, region: Region, start: usize): usize {
  link.begin(region, start);
  const url = link.url;
  const prefixEnd = start + PREFIX_LENGTH;
  if (link.before > Char.Space && startsInWord(link)) return prefixEnd;
  link.separator = separatorBefore(link);
  if (charAt(prefixEnd - 1) === Char.Dot) {
    // After a bar it is the label in a chat program's `<link|label>`.
    if (isOneOf(link.before, ".@-|") || !isAlphanumeric(inputAt(prefixEnd))) return prefixEnd;
    const next = readRest(link, start);
    // `www.example` and `www.list@example.com` are no links.
    const hostEnd = searchAny(Char.Slash, Char.Question, Char.At, url.start, url.end);
    if (<i32>peek(hostEnd, url.end) === Char.At || !contains(Char.Dot, url.start + PREFIX_LENGTH, hostEnd)) url.clear();
    return next;
  }

  let at = prefixEnd + <usize>(<i32>(peek(prefixEnd, region.end) | CASE_BIT) === Char.LowerS);
  if ((load<u32>(at) & SCHEME_END_MASK) === SCHEME_END && at + SCHEME_END_LENGTH <= region.end) {
    at += SCHEME_END_LENGTH;
    url.append(start, at);
  } else {
    if (!endsScheme(region, at)) return at;
    url.append(start, at);
    for (let count: usize = 0; count < SCHEME_END_LENGTH; count++, at = character.end) {
      character.read(region, at);
      link.add(at, character);
    }
  }
  link.authorityStart = url.length;
  return readRest(link, at);
}

/** Whether `://` starts at `from`, however it is escaped. */
function endsScheme(region: Region, from: usize): bool {
  for (let count: usize = 0, at = from; count < SCHEME_END_LENGTH; count++, at = skipCharacter(region, at)) {
    if (codeAt(region, at) !== (count ? Char.Slash : Char.Colon)) return false;
  }
  return true;
}

/** Passes what needs no thought, which is all of most links: escapes, dots within words, and bare delimiters. */
function skipOrdinary(link: Link, from: usize): usize {
  const end = link.region.end;
  const takesDelimiters =
    !link.possibleEnd && link.ampersandDepth <= 0 && link.separator !== Char.Ampersand && !link.openBrackets;
  for (let block = from; block < end; block += PAIR_OF_BLOCKS) {
    for (let places = placesOutside(ORDINARY, block); places; places &= places - 1) {
      const at = block + <usize>ctz(places);
      if (at + 2 >= end) return min(at, end);
      const char = charAt(at);
      const next = charAt(at + 1);
      if (char === Char.Percent) {
        if (!isDigit(next) && hexAt(at + 1, 2, link.region.end) < 0) return at;
      } else if (char === Char.Dot) {
        if (next === char || isUpper(next)) return at;
      } else {
        if (!takesDelimiters || char !== (link.pairStart ? Char.Ampersand : Char.Question)) return at;
        if (char === Char.Ampersand) {
          if (link.region.isMarkup || !isLetter(next)) return at;
          if (charAt(skipSet(ORDINARY, at + 1, end)) === Char.Semicolon) return at;
          link.ampersandDepth = 0;
        }
        link.pairStart = link.url.length + (at - from) + 1;
      }
    }
  }
  return end;
}

function readRest(link: Link, from: usize): usize {
  const region = link.region;
  const url = link.url;
  let at = from;
  let likelyEnd: usize = 0;
  let isTemplate = false;
  // Proofpoint ends its links in `__;!!id$`.
  let isProofpoint = false;
  while (true) {
    const special = skipOrdinary(link, at);
    url.append(at, special);
    at = special;
    if (at === region.end || charAt(at) <= Char.Space || url.length > <usize>MAX_URL_BYTES) break;
    const code = character.read(region, at);
    // The length of the scheme, where this is the colon of a second link.
    const nested = code === Char.Colon && endsScheme(region, at) ? matchWord("http\nhttps\n", from, at, true) : 0;
    let role = Role.Inside;
    if (code === Char.Ampersand || code === Char.Question) {
      role = readDelimiter(link, character);
      if (!link.possibleEnd) likelyEnd = 0;
    } else if (nested) {
      const before = charAt(url.end - nested - 1);
      if (link.possibleEnd || isOneOf(before, ".([") || before > Char.Delete) {
        url.end -= nested;
        at -= nested;
        break;
      }
      // Anywhere but at the start of a value or a segment, it may be a second link that was pasted too close.
      if (!isOneOf(before, "=/?#_")) {
        link.mayEndAt(url.length - nested);
        link.keepsPossibleEnd = true;
      }
    } else {
      if (code === Char.Semicolon && endsWithAny("__\n", url.start, url.end)) isProofpoint = !link.possibleEnd;
      if (!isProofpoint || !isOneOf(code, ";!$*")) {
        if (!likelyEnd && startsPlaceholder(link, character)) isTemplate = true;
        role = roleOf(link, character);
      }
    }
    if (role === Role.End) break;
    if (role !== Role.Inside) {
      if (code <= Char.Delete && !isTemplate && isInHostName(link, at)) break;
      notePossibleEnd(link, character);
      if (role === Role.LikelyEnd && !likelyEnd) likelyEnd = url.length;
    }
    link.add(at, character);
    at = character.end;
  }
  link.stop = at;
  if (isTemplate || url.length > <usize>MAX_URL_BYTES) url.clear();
  else findEnd(link, likelyEnd);
  return at;
}

function notePossibleEnd(link: Link, character: Character): void {
  const code = character.code;
  const isSeparator = code === link.separator && isOneOf(code, ",;|^&~@#'");
  if (isSeparator && !link.possibleEnd) link.endsAtSeparator = true;
  if (isSeparator || (isOneOf(code, ",;|") && hasAt("/\nwww.\n", character.end))) link.keepsPossibleEnd = true;
  // It might be `&num;`, or no entity at all but a pair.
  if (code === Unknown.Entity && link.pairStart) link.keepsPossibleEnd = true;
  link.mayEndAt(link.url.length);
}

/** A further pair shows that the link went on past `possibleEnd`, unless it looks like that of another field. */
function readDelimiter(link: Link, delimiter: Character): Role {
  const code = delimiter.code;
  const url = link.url;
  const isSecondQuery = code === Char.Question && link.pairStart !== 0;
  if (code === Char.Ampersand) {
    if (link.separator === code) return Role.PossibleEnd;
    link.noteAmpersand(delimiter.depth);
    // To a shell, `&&` and a last `&` are operators.
    const next = inputAt(delimiter.end);
    if (!delimiter.depth && (next === code || (next <= Char.Space && mayBeInCode(link)))) return Role.PossibleEnd;
  }
  if (link.possibleEnd && !link.keepsPossibleEnd && startsPair(link.region, delimiter.end)) {
    // `|title=Story` is a field with a name of its own, and not the rest of a value.
    const goesOn = link.pairStart
      ? !isSecondQuery &&
        searchAny(Char.Equals, Char.Question, Char.Hash, url.start + link.possibleEnd, url.end) === url.end
      : code === Char.Question && !contains(Char.Hash, url.start, url.end);
    if (goesOn) link.possibleEnd = 0;
    else link.keepsPossibleEnd = link.pairStart !== 0;
  }
  // A second query is appended to the first by mistake all the time.
  if (isSecondQuery && (link.possibleEnd || !startsPair(link.region, delimiter.end))) return Role.PossibleEnd;
  if (link.openBrackets) link.splitsBrackets = true;
  if (code === Char.Question || link.pairStart) link.pairStart = url.length + 1;
  return Role.Inside;
}
