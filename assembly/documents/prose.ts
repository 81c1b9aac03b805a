// Reads a link in running text as far as it can possibly go, and notes where it might end before that.

import { CHAR_SET_BYTES, MAX_URL_BYTES } from "../layout";
import { scratch } from "../memory";
import { SCHEME_SEPARATOR_LENGTH } from "../parse/url";
import { CASE_BIT, defineSet, isDigit, isLetter } from "../text/chars";
import { skipSet } from "../text/scan";
import { settleEnd, startsPair } from "./ends";
import { Character, characterAt, Unknown } from "./escapes";
import { addCharacter, doubtAt, lastMark, link, noteAmpersand, plain } from "./link";
import { endsWithOneOf, hasOneAt, inputAt, isCapital, isOneOf, Mark, markAt, seekAny } from "./marks";
import { region } from "./region";
import { forgetBrackets, hasOpenBracket, isInHostName, Role, roleOf } from "./roles";
import { continuesWord, fieldMark, isCounted, mayBeInCode } from "./surroundings";
import { startsPlaceholder } from "./templates";

/** What belongs to a link wherever it stands. */
const PLAIN = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ/9++--==__");
const HTTP_LENGTH: usize = 4;
/** `://`, as the bytes lie in memory. */
const SEPARATOR: u32 = 0x2f2f3a;
const SEPARATOR_MASK: u32 = 0xffffff;

/** The character being judged, apart from the record that a look ahead reuses. */
const current = scratch<Character>();

/** Where `://` ends if it starts at `from`, else 0. */
function skipSchemeSeparator(from: usize, addsIt: bool): usize {
  let at = from;
  for (let index = 0; index < "://".length; index++) {
    const character = characterAt(at);
    if (character.code !== (index ? Mark.Slash : Mark.Colon)) return 0;
    if (addsIt) addCharacter(at, character);
    at = character.end;
  }
  return at;
}

/** Reads the link that has its `http` at `link.start` into `plain`. Returns where to look for the next. */
export function readProse(): usize {
  let at = link.start + HTTP_LENGTH;
  if ((markAt(at) | CASE_BIT) === Mark.LowerS && at < region.end) at++;
  if (markAt(link.start - 1) > Mark.Space && continuesWord()) return at;
  const isBare = (load<u32>(at) & SEPARATOR_MASK) === SEPARATOR && at + SCHEME_SEPARATOR_LENGTH <= region.end;
  plain.append(link.start, isBare ? at + SCHEME_SEPARATOR_LENGTH : at);
  const authority = isBare ? at + SCHEME_SEPARATOR_LENGTH : skipSchemeSeparator(at, true);
  link.fieldMark = fieldMark();
  link.authorityStart = plain.length;
  if (authority) return readRest(authority);
  plain.clear();
  return at;
}

/** Passes what needs no thought, which is all of most links: escapes, dots within words, and bare delimiters. */
function skipOrdinary(from: usize): usize {
  const end = region.end;
  const takesDelimiters =
    !link.doubt && link.ampersandDepth <= 0 && link.fieldMark !== Mark.Ampersand && !hasOpenBracket();
  let at = skipSet(PLAIN, from, end);
  while (at + 2 < end) {
    const mark = markAt(at);
    const next = markAt(at + 1);
    if (mark <= Mark.Space) break;
    const following = skipSet(PLAIN, at + 1, end);
    if (mark === Mark.Percent) {
      if (!isDigit(next)) break;
    } else if (mark === Mark.Dot) {
      if (next === mark || isCapital(next)) break;
    } else {
      if (!takesDelimiters || mark !== (link.pairStart ? Mark.Ampersand : Mark.Question)) break;
      if (mark === Mark.Ampersand) {
        if (region.isMarkup || !isLetter(next) || markAt(following) === Mark.Semicolon) break;
        link.ampersandDepth = 0;
      }
      link.pairStart = plain.length + (at - from) + 1;
    }
    at = following;
  }
  return at;
}

function readRest(from: usize): usize {
  let at = from;
  let likelyEnd: usize = 0;
  let isTemplate = false;
  // Proofpoint ends its links in `__;!!id$`.
  let isSealed = false;
  forgetBrackets();
  while (true) {
    const special = skipOrdinary(at);
    plain.append(at, special);
    at = special;
    if (at === region.end || markAt(at) <= Mark.Space) break;
    if (plain.length > <usize>MAX_URL_BYTES) {
      plain.clear();
      return at;
    }
    current.copyFrom(characterAt(at));
    const code = current.code;
    const nested = code === Mark.Colon ? nestedSchemeLength(at) : 0;
    let role = Role.Inside;
    if (code === Mark.Ampersand || code === Mark.Question) {
      role = readDelimiter(code, at);
      if (!link.doubt) likelyEnd = 0;
    } else if (nested) {
      const before = lastMark(nested + 1);
      if (link.doubt || isOneOf(before, ".([") || before > Mark.Delete) {
        plain.end -= nested;
        at -= nested;
        break;
      }
      // Anywhere but at the start of a value or a segment, it may be a second link that was pasted too close.
      if (!isOneOf(before, "=/?#_")) {
        doubtAt(plain.length - nested);
        link.staysInDoubt = true;
      }
    } else {
      if (code === Mark.Semicolon && endsWithOneOf("__\n", plain.start, plain.end)) isSealed = !link.doubt;
      if (!isSealed || !isOneOf(code, ";!$*")) {
        if (!likelyEnd && startsPlaceholder(code, current.depth !== 0, current.end)) isTemplate = true;
        role = roleOf(code, current.depth !== 0, current.end);
      }
    }
    if (role === Role.End) break;
    if (role !== Role.Inside) {
      if (code <= Mark.Delete && !isTemplate && isInHostName(at)) break;
      noteDoubt(code);
      if (role === Role.LikelyEnd && !likelyEnd) likelyEnd = plain.length;
    }
    addCharacter(at, current);
    at = current.end;
  }
  if (isTemplate || isCounted()) plain.clear();
  else settleEnd(likelyEnd);
  return at;
}

/** The length of the `http` or `https` that `plain` ends in, if the colon at `at` makes it a scheme. */
function nestedSchemeLength(at: usize): usize {
  if (!endsWithOneOf("http\nhttps\n", link.start, at) || !skipSchemeSeparator(at, false)) return 0;
  return HTTP_LENGTH + <usize>isOneOf(lastMark(), "sS");
}

function noteDoubt(code: i32): void {
  const isFieldMark = code === link.fieldMark && isOneOf(code, ",;|^&~@#'");
  if (isFieldMark && !link.doubt) link.endsAtField = true;
  if (isFieldMark || (isOneOf(code, ",;|") && hasOneAt("/\nwww.\n", current.end))) link.staysInDoubt = true;
  // It might be `&num;`, or no entity at all but a pair.
  if (code === Unknown.Entity && link.pairStart) link.staysInDoubt = true;
  doubtAt(plain.length);
}

/** As in `|title=Story`, which is a field and not the rest of a value. */
function doubtHasOwnName(): bool {
  return seekAny(Mark.Equals, Mark.Question, Mark.Hash, plain.start + link.doubt, plain.end) < plain.end;
}

/** A further pair shows that the link went on past the places in doubt, unless it looks like that of another field. */
function readDelimiter(code: i32, at: usize): Role {
  const after = current.end;
  const isSecondQuery = code === Mark.Question && link.pairStart !== 0;
  if (code === Mark.Ampersand) {
    if (link.fieldMark === code) return Role.Doubt;
    noteAmpersand(current.depth);
    const next = inputAt(after);
    if (!current.depth && (next === code || (next <= Mark.Space && mayBeInCode(at)))) return Role.Doubt;
  }
  if (link.doubt && !link.staysInDoubt && startsPair(after)) {
    const isSettled = link.pairStart ? !isSecondQuery && !doubtHasOwnName() : code === Mark.Question;
    if (isSettled) link.doubt = 0;
    else link.staysInDoubt = link.pairStart !== 0;
  }
  // A second query is appended to the first by mistake all the time.
  if (isSecondQuery && (link.doubt || !startsPair(after))) return Role.Doubt;
  if (hasOpenBracket()) link.splitsBrackets = true;
  if (code === Mark.Question || link.pairStart) link.pairStart = plain.length + 1;
  return Role.Inside;
}
