// Lists the parts and pairs of a URL, so that nothing outside the core need parse one.

import { answer, beginCall } from "../boundary";
import { DOCUMENT_REQUEST, Failure, PairSpanField, ResultField, RuleField, SpansField, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { parse } from "../parse/parse";
import { replaceText } from "../parse/rebuild";
import { tokenize } from "../parse/tokenize";
import { Url } from "../parse/url";
import { applyPolicy, beginPolicy, hasRules } from "../pipeline";
import { matchGroups } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { beginPass, finishPass, MAX_PASSES } from "../select/pass";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { equal } from "../text/scan";
import { Span } from "../text/span";
import { removals, url } from "./records";

const PAIR_SIZE = PairSpanField.Count * WORD;

const applied = scratch<Buffer>();
const mended = scratch<Buffer>();
const list = scratch<Buffer>();
const names = scratch<Buffer>();

/** Puts the list of `SpansField` in the text of the result. */
export function findSpans(length: usize): Failure {
  const text = beginCall(length);
  const failure = parse(url, text.start, text.end);
  if (failure) return failure;
  if (!text.holds(url.start)) {
    // The list points into this text, which must outlast the later passes.
    mended.set(url.start, url.end);
    tokenize(url, mended.start, mended.end);
  }
  if (hasRules()) listWithRules();
  else {
    applyPolicy(url, removals);
    listSpans(url);
  }
  answer(ResultField.TextStart, list);
  return Failure.None;
}

function listWithRules(): void {
  beginPolicy(url, removals, DOCUMENT_REQUEST);
  matchGroups(url);
  applied.clear();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const next = finishPass(url, beginPass(url), applied, removals);
    if (pass === 1) listSpans(url);
    else markLaterRemovals(url);
    if (!next) return;
    replaceText(url, next);
    matchGroups(url);
  }
}

function listSpans(url: MatchedUrl): void {
  list.clear();
  names.clear();
  list.pushWord(url.start);
  list.pushWord(url.hostStart);
  list.pushWord(url.hostEnd);
  list.pushWord(url.pathStart);
  list.pushWord(url.queryStart);
  list.pushWord(url.fragmentStart);
  list.pushWord(url.end);
  list.pushWord(<usize>url.isSigned);
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) listPair(pair.start, pair.end, pair.remover);
  for (let removal = removals.first; removals.has(removal); removal = removal.next) {
    if (removal.pairStart > url.fragmentStart) listPair(removal.pairStart, removal.pairEnd, removal.rule);
  }
}

function listPair(start: usize, end: usize, rule: usize): void {
  if (start === end) return;
  const name = scratch<Name>().read(start, end);
  names.append(name.start, name.end);
  list.pushWord(start);
  list.pushWord(name.valueStart - 1);
  list.pushWord(end);
  list.pushWord(names.end - name.length);
  list.pushWord(names.end);
  list.pushWord(removerNumber(rule));
}

function removerNumber(rule: usize): usize {
  return rule ? read(rule, RuleField.Number) + 1 : 0;
}

/** The URL's pairs are those of the list that had no remover, in their order. */
function markLaterRemovals(url: Url): void {
  let pair = url.firstPair;
  for (let listed = list.start + SpansField.Count * WORD; listed < list.end; listed += PAIR_SIZE) {
    if (read(listed, PairSpanField.Remover)) continue;
    while (url.has(pair) && pair.isEmpty) pair = pair.next;
    if (!url.has(pair) || !endsListedPair(pair, listed)) return;
    write(listed, PairSpanField.Remover, removerNumber(pair.remover));
    pair = pair.next;
  }
}

/** Either may have the rest of an `&amp;` in front. */
function endsListedPair(pair: Span, listed: usize): bool {
  const end = read(listed, PairSpanField.End);
  const length = min(pair.length, end - read(listed, PairSpanField.Start));
  return equal(pair.end - length, end - length, length);
}
