// Lists the parts and pairs of a URL, so that nothing outside the core need parse one.
import { answer, beginCall } from "./call";
import { HAS_RULES } from "./features";
import { Failure, PolicyFlag, ResultField, RuleField } from "./layout";
import { parse } from "./parse/parse";
import { firstPair, isPair, url } from "./parse/url";
import { applyPolicy, cleanFragment, removesStrayPairs } from "./pipeline";
import { policyHas } from "./policy";
import { read } from "./record";
import { collectActions, matchGroups } from "./rules/groups";
import { name } from "./rules/names";
import { refillRegexBudget } from "./rules/patterns";
import { removedPairs } from "./rules/removals";
import { forgetVerdicts } from "./rules/scope";
import { selectPairs } from "./rules/select";
import { selectStrayPairs } from "./rules/stray";
import { BUFFER_SIZE, Buffer, input } from "./text/buffer";

const list = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const names = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

function listPair(start: usize, end: usize, rule: usize): void {
  if (start === end) return;
  name.read(start, end);
  names.append(name.start, name.end);
  list.pushWord(start);
  list.pushWord(name.valueStart - 1);
  list.pushWord(end);
  list.pushWord(names.end - name.length);
  list.pushWord(names.end);
  list.pushWord(rule ? read(rule, RuleField.Number) + 1 : 0);
}

/** Puts the list of `SpansField` in the text of `result`. */
export function findSpans(length: usize): Failure {
  beginCall(length, true, false);
  const failure = parse(input.start, input.end);
  if (failure) return failure;
  const hasRules = HAS_RULES && policyHas(PolicyFlag.HasRules);
  if (hasRules) {
    refillRegexBudget();
    matchGroups();
    forgetVerdicts();
    collectActions();
    if (url.mayHaveStrayPairs && removesStrayPairs()) selectStrayPairs();
    else selectPairs();
  } else applyPolicy();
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
  for (let pair = firstPair(); isPair(pair); pair = pair.next) listPair(pair.start, pair.end, pair.remover);
  removedPairs.clear();
  if (hasRules && !url.isSigned && url.fragmentStart < url.end) cleanFragment();
  for (let at = removedPairs.start; at < removedPairs.end; at += 12) listPair(read(at, 0), read(at, 1), read(at, 2));
  answer(ResultField.TextStart, list.start, list.end);
  return Failure.None;
}
