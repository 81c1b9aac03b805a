// Writes a rule's `host` and `as`, with what its `match` captured; or what a rule that cuts has left.
import { KeyRuleField, KeyRuleFlag, MatchField, PieceField, PieceFlag } from "../layout";
import { scratch } from "../memory";
import { Pair, Url } from "../parse/url";
import { countOf, holdsWord, itemOf, read, textEnd, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, CASE_BIT, Char, isInSet, isLetter, NEVER_RECODED, peek, toLower, UNRESERVED } from "../text/chars";
import { appendEscape, ESCAPE_LENGTH, escapeAt, lowercase } from "../text/percent";
import { findAny, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { flagsOf, Match } from "./match";

/** The start of a rewritten URL: its origin, its path, and the query that `as` spells. */
@unmanaged
export class Rewrite extends Buffer {
  hasNewHost: bool;
  hasQuery: bool;
  /** `as` takes the place of the fragment and the pairs that the match has read. */
  replacesFragment: bool;
  replacedPairs: Buffer;

  replaces(pair: Pair): bool {
    return holdsWord(this.replacedPairs.start, this.replacedPairs.end, changetype<usize>(pair));
  }
}

/** What a rule that cuts leaves: the host from `hostStart` on, and this path. */
@unmanaged
export class Cut extends Span {
  hostStart: usize;

  leave(hostStart: usize, pathStart: usize, pathEnd: usize): Cut {
    this.hostStart = hostStart;
    this.point(pathStart, pathEnd);
    return this;
  }
}

const CAPITAL_EDITS = PieceFlag.Upper | PieceFlag.Capital;

/** The pairs are added later, since other rules may yet drop some. */
export function beginRewrite(url: Url, keyRule: usize, match: Match, cut: Cut | null): Rewrite {
  const rewrite = scratch<Rewrite>();
  rewrite.set(url.start, url.hostStart);
  const hostOffset = rewrite.length;
  spell(rewrite, read(keyRule, KeyRuleField.Host), match);
  const hostStart = cut ? cut.hostStart : url.hostStart;
  const isHostSpelled = rewrite.length > hostOffset;
  rewrite.hasNewHost = isHostSpelled || hostStart > url.hostStart;
  const spelling = read(keyRule, KeyRuleField.Spelling);
  rewrite.append(isHostSpelled ? url.hostEnd : hostStart, cut || spelling ? url.pathStart : url.queryStart);

  rewrite.hasQuery = (flagsOf(keyRule) & KeyRuleFlag.SpellsQuery) !== 0;
  rewrite.replacesFragment = spelling !== 0 && read(match.record, MatchField.Fragment) !== 0;
  rewrite.replacedPairs = scratch<Buffer>();
  rewrite.replacedPairs.clear();
  if (spelling && !match.pairs.isEmpty) rewrite.replacedPairs.append(match.pairs.start, match.pairs.end);
  if (cut) rewrite.append(cut.start, cut.end);
  else if (spelling) spellPath(rewrite, spelling, match);
  return rewrite;
}

/** What a placeholder holds must not run on from the host, so the path gets a slash where it has none. */
function spellPath(to: Buffer, pieces: usize, match: Match): void {
  const offset = to.length;
  spell(to, pieces, match);
  if (peek(to.start + offset, to.end) === <u32>Char.Slash) return;
  to.end = to.start + offset;
  to.push(Char.Slash);
  spell(to, pieces, match);
}

/** The whole URL, with the pairs and the fragment that are left. */
export function finishRewrite(url: Url, rewrite: Rewrite): Span {
  let separator = rewrite.hasQuery ? Char.Ampersand : Char.Question;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover || rewrite.replaces(pair)) continue;
    rewrite.push(separator);
    rewrite.append(pair.start, pair.end);
    separator = Char.Ampersand;
  }
  if (url.fragmentStart < url.end && !rewrite.replacesFragment) rewrite.append(url.fragmentStart, url.end);
  return rewrite;
}

function spell(to: Buffer, pieces: usize, match: Match): void {
  for (let index = 0; index < countOf(pieces); index++) {
    const piece = itemOf(pieces, index);
    const text = read(piece, PieceField.Text);
    if (text) to.append(textStart(text), textEnd(text));
    const number = read(piece, PieceField.Capture);
    if (number) appendCapture(to, match.captures.capture(number), <i32>read(piece, PieceField.Flags));
  }
}

/** The value means in its new place what it meant in its old one, and cannot end the part that it lands in. */
function appendCapture(to: Buffer, capture: Span, flags: i32): void {
  const end = capture.end;
  const isPlain = flags
    ? skipSet(UNRESERVED, capture.start, end) === end
    : findAny(Char.Question, Char.Hash, Char.Hash, capture.start, end) === end;
  if (isPlain && !(flags & CAPITAL_EDITS)) {
    to.append(capture.start, end);
    if (flags & PieceFlag.Lower) lowercase(to.end - capture.length, to.end);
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
