// Keeps what cleaning laid bare, such as the `)` of an unwrapped target, from becoming syntax of the text around it.

import { CHAR_SET_BYTES, ScanFlag, Syntax } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { Char, defineSet, isInSet } from "../text/chars";
import { charAt, contains, isOneOf, search } from "../text/match";
import { appendAllEscaped } from "../text/percent";
import { equal, skipSet } from "../text/scan";
import { codePointAt, sequenceLength } from "../text/unicode";
import { Edit } from "./clean";
import { mayBeInCode, mayBeInRow } from "./context";
import { Link } from "./link";
import { Script, scriptOf } from "./scripts";

const HARMLESS = defineSet(memory.data(CHAR_SET_BYTES, 16), "az?Z-:##%&++==__");
const BYTE_VALUES = 256;
/** For each byte, how many more of it the clean link has than the old one. */
const SURPLUS = memory.data(BYTE_VALUES * sizeof<i32>(), 16);
const unencoded = scratch<Buffer>();

function surplusOf(byte: i32): i32 {
  return load<i32>(SURPLUS + byte * sizeof<i32>());
}

function count(start: usize, end: usize, step: i32): void {
  for (let at = start; at < end; at++) store<i32>(SURPLUS + charAt(at) * sizeof<i32>(), surplusOf(charAt(at)) + step);
}

/** Percent-encodes what needs it in `edit`. False where that takes a character whose encoding makes another link. */
export function encodeSyntax(link: Link, edit: Edit, isUnwrapped: bool): bool {
  // Most links only lose their end.
  if (edit.length < edit.replaced && !link.splitsBrackets && equal(edit.start, link.url.start, edit.length))
    return true;
  // With no ampersand of its own, the link does not show how the document spells one.
  const bringsAmpersand = link.ampersandDepth < 0 && contains(Char.Ampersand, edit.start, edit.end);
  if (bringsAmpersand && link.region.syntax === Syntax.Text && mayBeInCode(link)) return false;
  return skipSet(HARMLESS, edit.start, edit.end) === edit.end || encodeNewCharacters(link, edit, isUnwrapped);
}

function closesUnopened(edit: Edit): bool {
  for (let at = edit.start, depth = 0; at < edit.end; at++) {
    depth += <i32>(charAt(at) === Char.OpenParen) - <i32>(charAt(at) === Char.CloseParen);
    if (depth < 0) return true;
  }
  return false;
}

function encodeNewCharacters(link: Link, edit: Edit, isUnwrapped: bool): bool {
  memory.fill(SURPLUS, 0, BYTE_VALUES * sizeof<i32>());
  count(edit.start, edit.end, 1);
  // A wrapper may give up characters of its own for those of its target, so all of a target counts as new.
  if (!isUnwrapped) count(link.url.start, link.url.start + edit.replaced, -1);
  const isProse = !link.region.isAttribute;
  if (isProse && surplusOf(Char.Comma) > 0 && mayBeInRow(link, Char.Comma)) return false;
  if (isProse && surplusOf(Char.Semicolon) > 0) {
    // After an ampersand it might close an entity.
    if (surplusOf(Char.Ampersand) > 0 || mayBeInRow(link, Char.Semicolon) || mayBeInCode(link)) return false;
  }
  const parentheses = surplusOf(Char.OpenParen);
  const encodesParentheses =
    isProse &&
    (parentheses !== surplusOf(Char.CloseParen) || (parentheses > 0 && (closesUnopened(edit) || mayBeInCode(link))));
  const encodesBrackets = isProse && surplusOf(Char.OpenBracket) !== surplusOf(Char.CloseBracket);

  unencoded.set(edit.start, edit.end);
  edit.clear();
  // The brackets of an IPv6 address must stay.
  const host = search(Char.Slash, unencoded.start, unencoded.end) + "//".length;
  const isAddress = host < unencoded.end && charAt(host) === Char.OpenBracket;
  let at = isAddress ? search(Char.CloseBracket, host, unencoded.end - 1) + 1 : unencoded.start;
  edit.append(unencoded.start, at);
  while (at < unencoded.end) {
    const char = charAt(at);
    const codePoint = codePointAt(at, unencoded.end);
    const next = at + (codePoint > 0 ? sequenceLength(char) : 1);
    const isNew = surplusOf(charAt(next - 1)) > 0;
    let encodes = isNew && !isInSet(HARMLESS, char) && !isOneOf(char, ",;");
    if (char > Char.Delete) {
      const endsLink = isProse && codePoint > 0 && scriptOf(codePoint) > Script.Joiner;
      encodes = encodes && (endsLink || link.region.has(ScanFlag.AddsOnlyAscii));
    } else if (isOneOf(char, "()")) encodes = encodesParentheses;
    else if (isOneOf(char, "[]") && encodesBrackets) encodes = true;
    else if (isOneOf(char, "!~"))
      encodes = encodes && isProse && (!isUnwrapped || link.possibleEnd !== 0 || link.before === char);
    else if (!isProse && isOneOf(char, "$'*[]^|")) encodes = false;
    if (encodes) appendAllEscaped(edit, at, next);
    else edit.append(at, next);
    at = next;
  }
  return true;
}
