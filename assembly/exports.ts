// The calls that the bindings make. Each takes the length of what they wrote to `input`.

import { answer, beginCall } from "./call";
import { setExplaining } from "./explain";
import { HAS_KEY_RULES } from "./features";
import { identify, keyNeedsOwnUrl, writeKey } from "./identity/identify";
import { ActionFlag, Answer, Explained, Failure, PolicyField, ResultField, RuleField, WarningFlag } from "./layout";
import { parseLink } from "./parse/resolve";
import { url } from "./parse/url";
import { analyze, applyPolicy } from "./pipeline";
import { setting } from "./policy";
import { read, write } from "./record";
import { result, warn } from "./result";
import { removedNames } from "./rules/removals";
import { anyRuleApplies, setRequestTypes } from "./rules/scope";
import { input, reply } from "./text/buffer";
import { Char } from "./text/chars";
import { commonLength, equal, find } from "./text/scan";
import { finishInOutput, run, wasCopied } from "./write/output";
import { prefixEnd, writeUrl } from "./write/writer";

export function resultAddress(): usize {
  return result;
}

/** Where to write up to `capacity` bytes of input. It stays there until this is called again. */
export function reserveInput(capacity: usize): usize {
  input.clear();
  return input.claim(capacity);
}

/** Where to write an answer of exactly `length` bytes. */
export function reserveReply(length: usize): usize {
  reply.clear();
  reply.end = reply.claim(length) + length;
  return reply.start;
}

/** Writes one form, `CleanForm` or `KeyForm`. Returns an `Answer`, or how much of the input is the answer. */
export function answerInForm(length: usize, field: PolicyField): i32 {
  beginCall(length, false, false);
  if (analyze(input.start, input.end)) return Answer.Invalid;
  const form = field === PolicyField.KeyForm ? identify() : setting(field);
  const end = prefixEnd(form);
  if (end && url.start === input.start) return <i32>(end - url.start);
  writeUrl(form);
  if (run.start === input.start) return <i32>run.length;
  answer(ResultField.TextStart, run.start, run.end);
  return findCut() ? Answer.InputWithCut : Answer.InResult;
}

/** Whether the written URL is the input less one stretch, and perhaps its end. Joining two slices is quicker than decoding. */
function findCut(): bool {
  if (run.length > input.length) return false;
  const head = commonLength(run.start, input.start, run.length);
  const tail = run.length - head;
  return isCut(head, input.end - tail) || (HAS_KEY_RULES && lacksFirstLabel());
}

/** Whether the written URL is the input's first `head` bytes and then those from `rest` on, as far as it goes. */
@inline
function isCut(head: usize, rest: usize): bool {
  const tail = run.length - head;
  answer(ResultField.CutStart, head, rest - input.start);
  write(result, ResultField.RestEnd, rest + tail - input.start);
  return rest + tail <= input.end && equal(run.start + head, rest, tail);
}

/** Many a key has lost both its `www.` and its end. */
function lacksFirstLabel(): bool {
  const head = url.hostStart - url.start;
  if (url.start !== input.start || head > run.length || !equal(run.start, input.start, head)) return false;
  return isCut(head, find(Char.Dot, url.hostStart, url.hostEnd) + 1);
}

function beginResult(length: usize, explains: bool): void {
  beginCall(length, true, explains);
  write(result, ResultField.Warnings, 0);
  write(result, ResultField.UnwrapDepth, 0);
}

function writeResult(explainsKey: bool): void {
  writeUrl(setting(PolicyField.CleanForm));
  // The key's own URL is built where an unwrapped or rewritten one lies.
  if (keyNeedsOwnUrl() && !wasCopied() && !input.holds(run.start)) finishInOutput();
  answer(ResultField.TextStart, run.start, run.end);
  answer(ResultField.RemovedStart, removedNames.start, removedNames.end);
  if (url.isSigned) warn(WarningFlag.SignedUrl);
  setExplaining(explainsKey);
  warn(writeKey());
  answer(ResultField.KeyStart, run.start, run.end);
}

/** Fills in `result`. */
export function clean(length: usize, explained: Explained): Failure {
  beginResult(length, explained === Explained.CleanUrl);
  const failure = analyze(input.start, input.end);
  if (!failure) writeResult(explained === Explained.Key);
  return failure;
}

/** As `clean`, for a link that the base follows in `input`. */
export function resolve(linkLength: usize, baseLength: usize): Failure {
  beginResult(linkLength + baseLength, false);
  const failure = parseLink(input.start, input.start + linkLength, input.start + linkLength, input.end);
  if (failure) return failure;
  applyPolicy();
  writeResult(false);
  return Failure.None;
}

/** Fills in the clean URL, `UnwrapDepth` and `BlockingRule`. */
export function judgeRequest(length: usize, requestTypes: i32): Failure {
  beginResult(length, false);
  setRequestTypes(requestTypes);
  const failure = analyze(input.start, input.end);
  if (failure) return failure;
  const rule = anyRuleApplies(ActionFlag.Block);
  write(result, ResultField.BlockingRule, rule ? read(rule, RuleField.Number) + 1 : 0);
  writeUrl(setting(PolicyField.CleanForm));
  answer(ResultField.TextStart, run.start, run.end);
  return Failure.None;
}
