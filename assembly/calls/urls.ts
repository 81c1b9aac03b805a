// The calls on one URL. Each takes the length of what the bindings wrote to the input.

import { answer, beginCall, input, result } from "../boundary";
import { setExplaining } from "../explain";
import { ActionFlag, Answer, Explained, Failure, PolicyField, ResultField, RuleField, WarningFlag } from "../layout";
import { scratch } from "../memory";
import { parse } from "../parse/parse";
import { parseLink } from "../parse/resolve";
import { applyPolicy } from "../pipeline";
import { findRule } from "../select/scope";
import { setting } from "../tables/policy";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { prepareKey } from "../write/key";
import { Pieces } from "../write/pieces";
import { prefixEnd, writeUrl } from "../write/writer";
import { removals, url } from "./records";

const cleanUrl = scratch<Buffer>();

/** Writes one form, `CleanForm` or `KeyForm`. Returns an `Answer`, or how much of the input is the answer. */
export function answerInForm(length: usize, field: PolicyField): i32 {
  const text = beginCall(length);
  if (parse(url, text.start, text.end)) return Answer.Invalid;
  applyPolicy(url);
  const form = field === PolicyField.KeyForm ? prepareKey(url) : setting(field);
  const end = prefixEnd(url, form);
  return end && url.start === text.start ? <i32>(end - url.start) : answerWith(writeUrl(url, form));
}

function answerWith(pieces: Pieces): i32 {
  const first = pieces.piece(0);
  const last = pieces.last;
  if (pieces.count <= 2 && first.start === input.start) {
    if (first === last) return <i32>first.length;
    if (input.holds(last.start)) {
      write(result, ResultField.CutStart, first.length);
      write(result, ResultField.CutEnd, last.start - input.start);
      write(result, ResultField.RestEnd, last.end - input.start);
      return Answer.InputWithCut;
    }
  }
  answer(ResultField.TextStart, pieces.join());
  return Answer.InResult;
}

/** Fills in the result. */
export function clean(length: usize, explained: Explained): Failure {
  const text = beginCall(length, explained === Explained.CleanUrl);
  return answerWithResult(parse(url, text.start, text.end), explained === Explained.Key);
}

/** As `clean`, for a link that the base follows in the input. */
export function resolve(linkLength: usize, baseLength: usize): Failure {
  const text = beginCall(linkLength + baseLength);
  const base = text.start + linkLength;
  return answerWithResult(parseLink(url, text.start, base, base, text.end), false);
}

function answerWithResult(failure: Failure, explainsKey: bool): Failure {
  if (!failure) {
    applyPolicy(url, removals);
    answer(ResultField.RemovedStart, removals);
    if (url.isSigned) url.warn(WarningFlag.SignedUrl);
    const text = writeUrl(url, setting(PolicyField.CleanForm)).join();
    const isInInput = input.holds(text.start);
    if (!isInInput) cleanUrl.set(text.start, text.end);
    answer(ResultField.TextStart, isInInput ? text : cleanUrl);

    setExplaining(explainsKey);
    const key = writeUrl(url, prepareKey(url));
    const keyText = key.join();
    // The bindings then make one string for both.
    answer(ResultField.KeyStart, !isInInput && cleanUrl.equals(keyText.start, keyText.end) ? cleanUrl : keyText);
    url.warn(key.warnings);
  }
  write(result, ResultField.Warnings, url.warnings);
  return failure;
}

/** Fills in the clean URL, `UnwrapDepth` and `BlockingRule`. */
export function judgeRequest(length: usize, requestTypes: i32): Failure {
  const text = beginCall(length);
  const failure = parse(url, text.start, text.end);
  if (failure) return failure;
  applyPolicy(url, null, requestTypes);
  const rule = findRule(url, ActionFlag.Block);
  write(result, ResultField.BlockingRule, rule ? read(rule, RuleField.Number) + 1 : 0);
  write(result, ResultField.UnwrapDepth, url.unwrapDepth);
  answer(ResultField.TextStart, writeUrl(url, setting(PolicyField.CleanForm)).join());
  return Failure.None;
}
