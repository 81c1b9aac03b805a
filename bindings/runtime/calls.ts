// The five calls that every cleaner has. Making a string costs as much as the core's work, so they avoid making one.
import { Answer, Explained, Failure, PolicyField, REMOVAL_WORDS, ResultField, WORD } from "../../assembly/layout.ts";
import { DELETE, SPACE } from "../common/ascii.ts";
import { refuse } from "../common/check.ts";
import { MOST_KEPT_PER_UNIT, SHORT_TEXT, USUALLY_HAS_QUERY } from "../common/lengths.ts";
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

/** The URL in one form, or `null` where it is invalid. */
export function urlInForm(
  policy: CompiledPolicy,
  url: string,
  form: PolicyField.CleanForm | PolicyField.KeyForm,
): string | null {
  const engine = engineOf(policy);
  const length = engine.putUrl(url);
  const answer = length < 0 ? Answer.Invalid : engine.core.answerInForm(length, form);
  if (answer >= 0 && length === url.length && length < SHORT_TEXT)
    return answer === length ? url : url.slice(0, answer);
  return readAnswer(engine, url, length, answer);
}

/** `length` is that of the URL in bytes. */
function readAnswer(engine: Engine, url: string, length: number, answer: number): string | null {
  if (answer === Answer.Invalid) return null;
  const isAscii = length === url.length;
  if (answer === length && (isAscii || !engine.policy?.acceptsLoneSurrogates)) return url;
  const source = isAscii ? url : "";
  if (answer >= 0) return inputBetween(engine, source, 0, answer);
  if (answer === Answer.InResult) {
    return engine.decode(engine.result(ResultField.TextStart), engine.result(ResultField.TextEnd));
  }
  return (
    inputBetween(engine, source, 0, engine.result(ResultField.CutStart)) +
    inputBetween(engine, source, engine.result(ResultField.CutEnd), engine.result(ResultField.RestEnd))
  );
}

/**
 * The text between two offsets into the input. `source` is the input if that is ASCII, else "". A slice keeps its whole
 * source alive, so a short one is never cut from a long one.
 */
function inputBetween(engine: Engine, source: string, start: number, end: number): string {
  const { length } = source;
  if (end <= length && (length < SHORT_TEXT || length < (end - start) * MOST_KEPT_PER_UNIT)) {
    return source.slice(start, end);
  }
  return engine.decode(engine.inputAddress + start, engine.inputAddress + end);
}

/** No capital, port or userinfo. One range that is left out is quicker to test than the three that a host may have. */
const PLAIN_ORIGIN = /^https?:\/\/[^/:-Z]*\//;

/**
 * The clean URL; the input itself where that is invalid. Most links have nothing to lose, and a look at the string tells
 * so sooner than it could be copied into the core. This is the one place outside the core that reads a URL.
 */
export function cleanUrl(policy: CompiledPolicy, url: string): string {
  if (policy.cleansQueryAlone && typeof url === "string" && url.length < USUALLY_HAS_QUERY && !url.includes("?")) {
    const last = url.charCodeAt(url.length - 1);
    if (last > SPACE && last < DELETE && PLAIN_ORIGIN.test(url)) return url;
  }
  return urlInForm(policy, url, PolicyField.CleanForm) ?? url;
}

/** The text between two addresses, cut from `source` where it lies in the input. */
function textAt(engine: Engine, source: string, start: number, end: number): string {
  const offset = start - engine.inputAddress;
  return offset < 0 ? engine.decode(start, end) : inputBetween(engine, source, offset, offset + end - start);
}

/** Reads the result of a call that did not fail. */
export function readResult(engine: Engine, originalUrl: string, source: string): CleanResult {
  const cleanStart = engine.result(ResultField.TextStart);
  const cleanEnd = engine.result(ResultField.TextEnd);
  const keyStart = engine.result(ResultField.KeyStart);
  const keyEnd = engine.result(ResultField.KeyEnd);
  const cleanText = textAt(engine, source, cleanStart, cleanEnd);
  const isKeySame = keyStart === cleanStart && keyEnd === cleanEnd;

  const removedParameters: string[] = [];
  const { words } = engine;
  const removedEnd = engine.result(ResultField.RemovedEnd) / WORD;
  for (let index = engine.result(ResultField.RemovedStart) / WORD; index < removedEnd; index += REMOVAL_WORDS) {
    removedParameters.push(textAt(engine, source, words[index], words[index + 1]));
  }
  return {
    originalUrl,
    cleanUrl: cleanText,
    comparisonKey: isKeySame ? cleanText : textAt(engine, source, keyStart, keyEnd),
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
