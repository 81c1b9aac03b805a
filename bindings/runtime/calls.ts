// The five calls that every cleaner has. Making a string costs as much as the core's work, so they avoid making one.
import { Answer, Explained, Failure, PolicyField, ResultField, WORD } from "../../assembly/layout.ts";
import { refuse } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { type Engine, engineOf } from "../wasm/engine.ts";
import { type CleanResult, invalidResult, warningsOf } from "./result.ts";

/**
 * What `deduplicate` returns.
 *
 * @example
 * const { urls, duplicatesRemoved } = deduplicate(["https://a.example", "https://a.example/"]); // one URL, 1
 */
export interface Deduplicated {
  /** The first original of each key, and every invalid input, in order. */
  urls: string[];
  duplicatesRemoved: number;
}

/** Below this length, what a slice keeps alive does not matter. */
const SHORT_TEXT = 1024;
const MOST_KEPT_PER_UNIT = 4;

/** A slice keeps its whole source alive, so a short one is never cut from a long source. */
function maySlice(sourceLength: number, length: number): boolean {
  return sourceLength < SHORT_TEXT || sourceLength < length * MOST_KEPT_PER_UNIT;
}

/** The URL in one form, or `null` where it is invalid. */
export function urlInForm(
  policy: CompiledPolicy,
  url: string,
  form: PolicyField.CleanForm | PolicyField.KeyForm,
): string | null {
  const engine = engineOf(policy);
  const length = engine.putUrl(url);
  const answer = length < 0 ? Answer.Invalid : engine.core.answerInForm(length, form);
  if (answer === Answer.Invalid) return null;
  const isAscii = length === url.length;
  if (answer === length && (isAscii || !policy.acceptsLoneSurrogates)) return url;
  if (answer >= 0) {
    if (isAscii && maySlice(length, answer)) return url.slice(0, answer);
    return engine.decode(engine.inputAddress, engine.inputAddress + answer);
  }
  if (answer === Answer.InputWithCut && isAscii) {
    const cutStart = engine.result(ResultField.CutStart);
    const cutEnd = engine.result(ResultField.CutEnd);
    const restEnd = engine.result(ResultField.RestEnd);
    if (maySlice(length, restEnd - cutEnd + cutStart)) return url.slice(0, cutStart) + url.slice(cutEnd, restEnd);
  }
  return engine.decode(engine.result(ResultField.TextStart), engine.result(ResultField.TextEnd));
}

/** Text of the core's, cut from `source` where it lies in the input. `source` is the input if that is ASCII, else "". */
function textAt(engine: Engine, source: string, start: number, end: number): string {
  const offset = start - engine.inputAddress;
  const isSliced = offset >= 0 && offset < source.length && maySlice(source.length, end - start);
  return isSliced ? source.slice(offset, offset + end - start) : engine.decode(start, end);
}

/** Reads the result of a call that did not fail. */
export function readResult(engine: Engine, originalUrl: string, source: string): CleanResult {
  const cleanStart = engine.result(ResultField.TextStart);
  const cleanEnd = engine.result(ResultField.TextEnd);
  const keyStart = engine.result(ResultField.KeyStart);
  const keyEnd = engine.result(ResultField.KeyEnd);
  const cleanUrl = textAt(engine, source, cleanStart, cleanEnd);
  const isKeySame = keyStart === cleanStart && keyEnd === cleanEnd;

  const removedParameters: string[] = [];
  const { words } = engine;
  const removedEnd = engine.result(ResultField.RemovedEnd) / WORD;
  for (let index = engine.result(ResultField.RemovedStart) / WORD; index < removedEnd; index += 2) {
    removedParameters.push(textAt(engine, source, words[index], words[index + 1]));
  }
  return {
    originalUrl,
    cleanUrl,
    comparisonKey: isKeySame ? cleanUrl : textAt(engine, source, keyStart, keyEnd),
    removedParameters,
    warnings: warningsOf(engine.result(ResultField.Warnings)),
    validationErrors: [],
    isValid: true,
  };
}

export function clean(policy: CompiledPolicy, url: string, explained: Explained = Explained.Nothing): CleanResult {
  const engine = engineOf(policy);
  const length = engine.putUrl(url);
  if (length < 0) return invalidResult(url, -length);
  const failure = engine.core.clean(length, explained);
  if (failure !== Failure.None) return invalidResult(url, failure, engine.result(ResultField.Warnings));
  return readResult(engine, url, length === url.length ? url : "");
}

export function equivalent(policy: CompiledPolicy, a: string, b: string): boolean {
  const key = urlInForm(policy, a, PolicyField.KeyForm);
  return key === urlInForm(policy, b, PolicyField.KeyForm) && key !== null;
}

export function deduplicate(policy: CompiledPolicy, urls: Iterable<string>): Deduplicated {
  if (typeof urls !== "object" || typeof urls?.[Symbol.iterator] !== "function") {
    refuse("urls", "an array or another iterable of strings", urls);
  }
  const seen = new Set<string>();
  const result: Deduplicated = { urls: [], duplicatesRemoved: 0 };
  for (const url of urls) {
    const key = urlInForm(policy, url, PolicyField.KeyForm);
    if (key !== null && seen.size === seen.add(key).size) result.duplicatesRemoved++;
    else result.urls.push(url);
  }
  return result;
}
