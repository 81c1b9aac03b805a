// Writes a rule's `host` and `as`, with what its `match` captured; or what a rule that cuts has left.
import { KeyRuleField, MatchField, PieceField, PieceFlag } from "../layout";
import { scratch } from "../memory";
import { Pair, Url } from "../parse/url";
import { countOf, holdsWord, itemOf, read, textEnd, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, CASE_BIT, Char, isInSet, isLetter, NEVER_RECODED, peek, toLower, UNRESERVED } from "../text/chars";
import { appendEscape, ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { find, findAny, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { Match } from "./match";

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

const CASE_EDITS = PieceFlag.Lower | PieceFlag.Upper | PieceFlag.Capital;

const spelled = scratch<Buffer>();

/** The pairs are added later, since other rules may yet drop some. */
export function beginRewrite(url: Url, keyRule: usize, match: Match, cut: Cut | null): Rewrite {
  const rewrite = scratch<Rewrite>();
  rewrite.set(url.start, url.hostStart);
  const host = spell(read(keyRule, KeyRuleField.Host), match);
  const hostStart = cut ? cut.hostStart : url.hostStart;
  rewrite.hasNewHost = !host.isEmpty || hostStart > url.hostStart;
  if (host.isEmpty) rewrite.append(hostStart, url.hostEnd);
  else rewrite.append(host.start, host.end);
  rewrite.append(url.hostEnd, url.pathStart);

  const spelling = read(keyRule, KeyRuleField.Spelling);
  const rest = spell(spelling, match);
  rewrite.hasQuery = find(Char.Question, rest.start, rest.end) < rest.end;
  rewrite.replacesFragment = spelling !== 0 && read(match.record, MatchField.Fragment) !== 0;
  rewrite.replacedPairs = scratch<Buffer>();
  rewrite.replacedPairs.set(match.pairs.start, spelling ? match.pairs.end : match.pairs.start);
  if (cut) rewrite.append(cut.start, cut.end);
  else if (!spelling) rewrite.append(url.pathStart, url.queryStart);
  else {
    // What a placeholder holds must not run on from the host.
    if (peek(rest.start, rest.end) !== <u32>Char.Slash) rewrite.push(Char.Slash);
    rewrite.append(rest.start, rest.end);
  }
  return rewrite;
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
  if (!rewrite.replacesFragment) rewrite.append(url.fragmentStart, url.end);
  return rewrite;
}

function spell(pieces: usize, match: Match): Span {
  spelled.clear();
  for (let index = 0; index < countOf(pieces); index++) {
    const piece = itemOf(pieces, index);
    const text = read(piece, PieceField.Text);
    spelled.append(textStart(text), textEnd(text));
    const number = read(piece, PieceField.Capture);
    if (number) appendCapture(spelled, match.captures.capture(number), <i32>read(piece, PieceField.Flags));
  }
  return spelled;
}

/** The value means in its new place what it meant in its old one, and cannot end the part that it lands in. */
function appendCapture(to: Buffer, capture: Span, flags: i32): void {
  const end = capture.end;
  const isPlain = flags
    ? skipSet(UNRESERVED, capture.start, end) === end
    : findAny(Char.Question, Char.Hash, Char.Hash, capture.start, end) === end;
  if (isPlain && !(flags & CASE_EDITS)) {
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
