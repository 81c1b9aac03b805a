// Writes a rule's `host` and `as`, with what its `match` captured.
import { KeyRuleField, MatchField, PieceField, PieceFlag } from "../layout";
import { firstPair, isPair, Pair, spareBuffer, url } from "../parse/url";
import { countOf, holdsWord, itemOf, read, textEnd, textStart } from "../record";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, CASE_BIT, Char, isInSet, isLetter, NEVER_RECODED, peek, toLower } from "../text/chars";
import { appendEscape, ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { find, findAny } from "../text/scan";
import { Span } from "../text/span";
import { findPair, pairEntriesOf } from "./match";
import { captureAt } from "./template";

const host = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** A path, and perhaps a query. */
const rest = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** A row of the pairs that the match has read, which `as` replaces. */
const consumed = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
let consumesFragment = false;

/** To be called straight after the match, while its captures stand. */
export function spell(keyRule: usize, match: usize): void {
  const spelling = read(keyRule, KeyRuleField.Spelling);
  writePieces(host, read(keyRule, KeyRuleField.Host));
  writePieces(rest, spelling);
  consumesFragment = spelling !== 0 && read(match, MatchField.Fragment) !== 0;
  consumed.clear();
  const entries = spelling ? pairEntriesOf(match) : 0;
  for (let index = 0; index < countOf(entries); index++) {
    consumed.pushWord(changetype<usize>(findPair(itemOf(entries, index), firstPair())));
  }
}

export function isConsumed(pair: Pair): bool {
  return holdsWord(consumed.start, consumed.end, changetype<usize>(pair));
}

/** The URL with what `spell` has prepared, and the pairs that are left. */
export function respell(keyRule: usize): Span {
  const to = spareBuffer(url.start);
  to.append(url.start, url.hostStart);
  if (host.isEmpty) to.append(url.hostStart, url.hostEnd);
  else to.append(host.start, host.end);
  to.append(url.hostEnd, url.pathStart);

  let separator = Char.Question;
  if (!read(keyRule, KeyRuleField.Spelling)) to.append(url.pathStart, url.queryStart);
  else {
    // What a placeholder holds must not run on from the host.
    if (peek(rest.start, rest.end) !== <u32>Char.Slash) to.push(Char.Slash);
    to.append(rest.start, rest.end);
    if (find(Char.Question, rest.start, rest.end) < rest.end) separator = Char.Ampersand;
  }
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover || isConsumed(pair)) continue;
    to.push(separator);
    to.append(pair.start, pair.end);
    separator = Char.Ampersand;
  }
  if (!consumesFragment) to.append(url.fragmentStart, url.end);
  return to;
}

function writePieces(to: Buffer, pieces: usize): void {
  to.clear();
  for (let index = 0; index < countOf(pieces); index++) {
    const piece = itemOf(pieces, index);
    const text = read(piece, PieceField.Text);
    to.append(textStart(text), textEnd(text));
    const number = read(piece, PieceField.Capture);
    if (number) appendCapture(to, captureAt(number), <i32>read(piece, PieceField.Flags));
  }
}

/** The value means in its new place what it meant in its old one, and cannot end the part that it lands in. */
function appendCapture(to: Buffer, capture: Span, flags: i32): void {
  const end = capture.end;
  if (!flags && findAny(Char.Question, Char.Hash, Char.Hash, capture.start, end) === end) {
    to.append(capture.start, end);
    return;
  }
  const isInQuery = (flags & PieceFlag.InQuery) !== 0;
  for (let at = capture.start; at < end; at++) {
    const escaped = escapeAt(at, end);
    let byte = escaped < 0 ? byteAt(at) : <u32>escaped;
    if (isLetter(byte)) {
      if (flags & PieceFlag.Lower) byte = toLower(byte);
      if (flags & PieceFlag.Upper || (flags & PieceFlag.Capital && at === capture.start)) byte &= ~CASE_BIT;
    }
    const isBare = escaped < 0 || (flags & PieceFlag.Decoded && isInSet(NEVER_RECODED, byte));
    if (byte === <u32>Char.Space && flags & PieceFlag.Underscores) to.push(Char.Underscore);
    else if (isBare && !isDelimiter(byte, isInQuery)) to.push(byte);
    else appendEscape(to, byte);
    if (escaped >= 0) at += ESCAPE_LENGTH - 1;
  }
}

function isDelimiter(byte: u32, isInQuery: bool): bool {
  if (byte === <u32>Char.Hash) return true;
  return isInQuery ? byte === <u32>Char.Ampersand || byte === <u32>Char.Plus : byte === <u32>Char.Question;
}
