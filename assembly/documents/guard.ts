// Keeps what cleaning laid bare, such as the `)` of an unwrapped target, from becoming syntax of the text around it.

import { CHAR_SET_BYTES, ScanFlag, Syntax } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { defineSet, isInSet } from "../text/chars";
import { appendAllEscaped } from "../text/percent";
import { equal, skipSet } from "../text/scan";
import { codePointAt, sequenceLength } from "../text/unicode";
import { addressOf, link, plain } from "./link";
import { isOneOf, Mark, markAt, seek } from "./marks";
import { cleaned } from "./readings";
import { region } from "./region";
import { Script, scriptOf } from "./scripts";
import { markBefore, mayBeInCode, mayBeInRow } from "./surroundings";

const HARMLESS = defineSet(memory.data(CHAR_SET_BYTES, 16), "az?Z-:##%&++==__");
const BYTE_VALUES = 256;
/** For each byte, how many more of it the clean link has than the old one. */
const SURPLUS = memory.data(BYTE_VALUES * sizeof<i32>(), 16);
const unguarded = scratch<Buffer>();

function surplusOf(byte: i32): i32 {
  return load<i32>(SURPLUS + byte * sizeof<i32>());
}

function count(start: usize, end: usize, step: i32): void {
  for (let at = start; at < end; at++) store<i32>(SURPLUS + markAt(at) * sizeof<i32>(), surplusOf(markAt(at)) + step);
}

/**
 * Percent-encodes what needs it in `cleaned`, which is to replace so much of `plain`. False where that takes a
 * character whose encoding would make it another link.
 */
export function guard(replaced: usize, isUnwrapped: bool): bool {
  // Most links only lose their end.
  if (cleaned.length < replaced && !link.splitsBrackets && equal(cleaned.start, plain.start, cleaned.length))
    return true;
  // With no ampersand of its own, the link does not show how the document spells one.
  const bringsAmpersand = link.ampersandDepth < 0 && seek(Mark.Ampersand, cleaned.start, cleaned.end) < cleaned.end;
  if (bringsAmpersand && region.syntax === Syntax.Text && mayBeInCode(addressOf(plain.length))) return false;
  return skipSet(HARMLESS, cleaned.start, cleaned.end) === cleaned.end || encodeNewMarks(replaced, isUnwrapped);
}

function closesUnopened(): bool {
  for (let at = cleaned.start, depth = 0; at < cleaned.end; at++) {
    depth += <i32>(markAt(at) === Mark.OpenParen) - <i32>(markAt(at) === Mark.CloseParen);
    if (depth < 0) return true;
  }
  return false;
}

function encodeNewMarks(replaced: usize, isUnwrapped: bool): bool {
  const end = addressOf(plain.length);
  memory.fill(SURPLUS, 0, BYTE_VALUES * sizeof<i32>());
  count(cleaned.start, cleaned.end, 1);
  // A wrapper may give up marks of its own for those of its target, so all of a target counts as new.
  if (!isUnwrapped) count(plain.start, plain.start + replaced, -1);
  const isProse = !region.isAttribute;
  if (isProse && surplusOf(Mark.Comma) > 0 && mayBeInRow(Mark.Comma, end)) return false;
  if (isProse && surplusOf(Mark.Semicolon) > 0) {
    // After an ampersand it might close an entity.
    if (surplusOf(Mark.Ampersand) > 0 || mayBeInRow(Mark.Semicolon, end) || mayBeInCode(end)) return false;
  }
  const parentheses = surplusOf(Mark.OpenParen);
  const encodesParentheses =
    isProse &&
    (parentheses !== surplusOf(Mark.CloseParen) || (parentheses > 0 && (closesUnopened() || mayBeInCode(end))));
  const encodesBrackets = isProse && surplusOf(Mark.OpenBracket) !== surplusOf(Mark.CloseBracket);

  unguarded.set(cleaned.start, cleaned.end);
  cleaned.clear();
  // The brackets of an IPv6 address must stay.
  const host = seek(Mark.Slash, unguarded.start, unguarded.end) + "//".length;
  const isAddress = host < unguarded.end && markAt(host) === Mark.OpenBracket;
  let at = isAddress ? seek(Mark.CloseBracket, host, unguarded.end - 1) + 1 : unguarded.start;
  cleaned.append(unguarded.start, at);
  while (at < unguarded.end) {
    const mark = markAt(at);
    const codePoint = codePointAt(at, unguarded.end);
    const next = at + (codePoint > 0 ? sequenceLength(mark) : 1);
    const isNew = surplusOf(markAt(next - 1)) > 0;
    let encodes = isNew && !isInSet(HARMLESS, mark) && !isOneOf(mark, ",;");
    if (mark > Mark.Delete) {
      const endsLink = isProse && codePoint > 0 && scriptOf(codePoint) > Script.Joiner;
      encodes = encodes && (endsLink || region.has(ScanFlag.AddsOnlyAscii));
    } else if (isOneOf(mark, "()")) encodes = encodesParentheses;
    else if (isOneOf(mark, "[]") && encodesBrackets) encodes = true;
    else if (isOneOf(mark, "!~")) encodes = encodes && isProse && (link.doubt !== 0 || markBefore() === mark);
    else if (!isProse && isOneOf(mark, "$'*[]^|")) encodes = false;
    if (encodes) appendAllEscaped(cleaned, at, next);
    else cleaned.append(at, next);
    at = next;
  }
  return true;
}
