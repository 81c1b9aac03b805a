import { PolicyField } from "../assembly/layout.ts";
import { clean, type Deduplicated, deduplicate, equivalent, writeForm } from "./calls.ts";
import { objectOf, oneOf, refuse, string } from "./check.ts";
import { planRules } from "./compile/plan-rules.ts";
import { type CompiledPolicy, compilePolicy } from "./compile/policy.ts";
import { cleanHtml } from "./documents/html.ts";
import { cleanText } from "./documents/text.ts";
import { type Explanation, explain } from "./explain.ts";
import { checkBytes, cleanLines, LINE_OUTPUTS, lineStream } from "./lines.ts";
import { effectivePolicy } from "./policy/effective.ts";
import { fingerprintOf } from "./policy/fingerprint.ts";
import type { EffectivePolicy, Policy } from "./policy/types.ts";
import { decideRequest, type RequestDecision, type RequestDetails } from "./request.ts";
import { resolve } from "./resolve.ts";
import type { CleanResult } from "./result.ts";
import { sharedEngine } from "./wasm/engine.ts";
import { servicesOf } from "./wasm/services.ts";

/**
 * The calls of one policy. They are bound, and there is nothing to dispose of.
 *
 * @example
 * const cleaner = createCleaner({ preset: "recommended" });
 * links.map(cleaner.cleanUrl);
 */
export interface Cleaner {
  /**
   * The original, the clean URL and the comparison key, with what was removed. No string makes it throw.
   * @example cleaner.clean("https://example.com/?gclid=1").removedParameters; // ["gclid"]
   */
  readonly clean: (url: string) => CleanResult;
  /**
   * The clean URL; the input itself where that is invalid.
   * @example cleaner.cleanUrl("https://example.com/?gclid=1&id=7"); // "https://example.com/?id=7"
   */
  readonly cleanUrl: (url: string) => string;
  /**
   * A key to match URLs by, or `null` where the URL is invalid. Never follow it as a link.
   * @example cleaner.comparisonKey("https://example.com/a/#top"); // "https://example.com/a"
   */
  readonly comparisonKey: (url: string) => string | null;
  /**
   * Whether both URLs have a key and the keys are equal.
   * @example cleaner.equivalent("https://example.com/a/", "https://example.com/a"); // true
   */
  readonly equivalent: (a: string, b: string) => boolean;
  /**
   * The first original of each key, and every invalid input.
   * @example cleaner.deduplicate(["https://a.example", "https://a.example/"]).duplicatesRemoved; // 1
   */
  readonly deduplicate: (urls: Iterable<string>) => Deduplicated;
  /**
   * Resolves a link on a page (RFC 3986 section 5) and cleans it.
   * @example cleaner.resolve("../b?gclid=1", "https://example.com/x/y/z").cleanUrl; // "https://example.com/x/b"
   */
  readonly resolve: (url: string, baseUrl: string) => CleanResult;
  /**
   * As `clean`, with the changes that made the clean URL, in order.
   * @example cleaner.explain("https://example.com/?gclid=1").changes[0].source; // "trackingParameters"
   */
  readonly explain: (url: string) => Explanation;
  /**
   * Answers each line of UTF-8, with its own line ending. An invalid line stays as it is, or is empty under `"key"`.
   * @example cleaner.cleanLines(readFileSync("links.txt"), "key");
   */
  readonly cleanLines: (bytes: Uint8Array, output: "clean" | "key") => Uint8Array<ArrayBuffer>;
  /**
   * As `cleanLines`, for chunks cut anywhere. `"unique"` gives the first original of each key; the default is `"clean"`.
   * @example await response.body.pipeThrough(cleaner.stream({ output: "unique" })).pipeTo(file);
   */
  readonly stream: (options?: { output?: "clean" | "key" | "unique" }) => TransformStream<Uint8Array, Uint8Array>;
  /**
   * Prose, Markdown or mail with its http(s) links cleaned and all else untouched.
   * @example cleaner.cleanText("See https://example.com/?gclid=1."); // "See https://example.com/."
   */
  readonly cleanText: (text: string) => string;
  /**
   * HTML with its http(s) links cleaned and all else untouched. It is not a sanitizer.
   * @example cleaner.cleanHtml('<a href="https://example.com/?a=1&amp;gclid=1">'); // '<a href="https://example.com/?a=1">'
   */
  readonly cleanHtml: (html: string) => string;
  /**
   * Whether a browser should make a request, go elsewhere, or drop it. No verdict makes a loop.
   * @example cleaner.decideRequest({ url: "https://example.com/?gclid=1", type: "navigation" });
   * // { action: "redirect", url: "https://example.com/" }
   */
  readonly decideRequest: (request: RequestDetails) => RequestDecision;
  /**
   * Store it beside keys: they need recomputing only when it differs.
   * @example if (stored.fingerprint !== cleaner.fingerprint) recomputeKeys();
   */
  readonly fingerprint: string;
}

/** What a cleaner is made of, for the edge helpers and the command line. */
export interface Internals {
  policy: EffectivePolicy;
  compiled: CompiledPolicy;
}

const internals = new WeakMap<Cleaner, Internals>();

export function internalsOf(cleaner: Cleaner): Internals {
  return internals.get(cleaner) ?? refuse("cleaner", "what createCleaner returns", cleaner);
}

const linesOutput = oneOf(["clean", "key"]);
const streamOptions = objectOf<{ output?: keyof typeof LINE_OUTPUTS }>({ output: oneOf(["clean", "key", "unique"]) });

/** A preset as it stands is compiled once, for programs that make a cleaner a request. */
const compiledPolicies = new WeakMap<EffectivePolicy, CompiledPolicy>();

export function cleanerOf(policy: EffectivePolicy): Cleaner {
  const compiled = compiledPolicies.get(policy) ?? compilePolicy(policy, planRules(policy));
  compiledPolicies.set(policy, compiled);
  servicesOf(sharedEngine());
  let fingerprint: string | undefined;
  const cleaner: Cleaner = {
    clean: (url) => clean(compiled, url),
    cleanUrl: (url) => writeForm(compiled, url, PolicyField.CleanForm) ?? url,
    comparisonKey: (url) => writeForm(compiled, url, PolicyField.KeyForm),
    equivalent: (a, b) => equivalent(compiled, a, b),
    deduplicate: (urls) => deduplicate(compiled, urls),
    resolve: (url, baseUrl) => resolve(compiled, url, baseUrl),
    explain: (url) => explain(compiled, url),
    cleanLines: (bytes, output) =>
      cleanLines(compiled, checkBytes(bytes, "bytes"), LINE_OUTPUTS[linesOutput(output, "output")]),
    stream: (options = {}) => lineStream(compiled, LINE_OUTPUTS[streamOptions(options, "options").output ?? "clean"]),
    cleanText: (text) => cleanText(string(text, "text"), cleaner.cleanUrl),
    cleanHtml: (html) => cleanHtml(string(html, "html"), cleaner.cleanUrl),
    decideRequest: (request) => decideRequest(compiled, request),
    get fingerprint() {
      fingerprint ??= fingerprintOf(policy);
      return fingerprint;
    },
  };
  internals.set(cleaner, { policy, compiled });
  return cleaner;
}

/**
 * Compiles a policy. Make a cleaner once and keep it. A bad policy is a `TypeError` that names the field.
 *
 * @example
 * const cleaner = createCleaner({ preset: "recommended", keepParameters: ["utm_id"] });
 * cleaner.cleanUrl("https://youtu.be/abc?si=share&t=95"); // "https://youtu.be/abc?t=95"
 */
export function createCleaner(policy: Policy = {}): Cleaner {
  return cleanerOf(effectivePolicy(policy));
}
