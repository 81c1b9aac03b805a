import { PolicyField } from "../../assembly/layout.ts";
import { type BulkCalls, bulkCalls } from "../../bindings/bulk/calls.ts";
import { type DocumentCalls, documentCalls } from "../../bindings/documents/calls.ts";
import {
  clean,
  cleanUrl,
  type Deduplicated,
  deduplicate,
  equivalent,
  urlInForm,
} from "../../bindings/runtime/calls.ts";
import { type GroupCall, group } from "../../bindings/runtime/group.ts";
import { GET_REMOVER, removerUnder } from "../../bindings/runtime/remover.ts";
import { decideRequest, type RequestDecision, type RequestDetails } from "../../bindings/runtime/request.ts";
import { resolve } from "../../bindings/runtime/resolve.ts";
import type { CleanResult } from "../../bindings/runtime/result.ts";
import { effectivePolicy } from "../policy/effective.ts";
import { fingerprintOf } from "../policy/fingerprint.ts";
import type { EffectivePolicy, Policy } from "../policy/types.ts";
import { compiledOf } from "./compiled.ts";
import { type ExplainOptions, type Explanation, explain } from "./explain.ts";

/**
 * The calls of one policy. They are bound, and there is nothing to dispose of.
 *
 * @example
 * const cleaner = createCleaner({ preset: "recommended" });
 * links.map(cleaner.cleanUrl);
 */
export interface Cleaner extends BulkCalls, DocumentCalls {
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
   * The items that share each key, in order of first appearance. `toUrl` finds the URL in a record.
   * @example cleaner.group(bookmarks, (bookmark) => bookmark.url).filter(({ items }) => items.length > 1);
   */
  readonly group: GroupCall;
  /**
   * Resolves a link on a page (RFC 3986 section 5) and cleans it.
   * @example cleaner.resolve("../b?gclid=1", "https://example.com/x/y/z").cleanUrl; // "https://example.com/x/b"
   */
  readonly resolve: (url: string, baseUrl: string) => CleanResult;
  /**
   * As `clean`, with the changes that made the clean URL, in order, and with `{ key: true }` those that made the key.
   * @example cleaner.explain("https://example.com/?gclid=1").changes[0].source; // "trackingParameters"
   */
  readonly explain: (url: string, options?: ExplainOptions | number) => Explanation;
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

export function cleanerOf(policy: EffectivePolicy): Cleaner {
  const compiled = compiledOf(policy);
  let fingerprint: string | undefined;
  const cleaner: Cleaner = {
    clean: (url) => clean(compiled, url),
    cleanUrl: (url) => cleanUrl(compiled, url),
    comparisonKey: (url) => urlInForm(compiled, url, PolicyField.KeyForm),
    equivalent: (a, b) => equivalent(compiled, a, b),
    deduplicate: (urls) => deduplicate(compiled, urls),
    resolve: (url, baseUrl) => resolve(compiled, url, baseUrl),
    explain: (url, options) => explain(compiled, url, options),
    group: <Item>(items: Iterable<Item>, toUrl?: unknown) => group(compiled, items, toUrl),
    ...bulkCalls(compiled),
    ...documentCalls(compiled),
    decideRequest: (request) => decideRequest(compiled, request),
    get fingerprint() {
      fingerprint ??= fingerprintOf(policy);
      return fingerprint;
    },
  };
  // Not enumerable, so that a spread copy with other calls is no cleaner.
  Object.defineProperty(cleaner, GET_REMOVER, { value: () => removerUnder(compiled) });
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
