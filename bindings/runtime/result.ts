import { Failure, WarningFlag } from "../../assembly/layout.ts";

/** Why an input is not a URL that the policy accepts. */
export type ErrorCode =
  | "empty"
  | "missing-scheme"
  | "unsupported-scheme"
  | "missing-host"
  | "invalid-host"
  | "invalid-port"
  | "invalid-character"
  | "too-long";

/** Something about a valid URL that you may want to know. */
export type WarningCode =
  "whitespace-trimmed" | "unicode-host" | "route-fragment-ignored" | "signed-url" | "unwrap-limit" | "rule-skipped";

/**
 * An error or a warning. Programs should read `code`; the wording of `message` may change.
 *
 * @example
 * clean("example.com").validationErrors[0]?.code; // "missing-scheme"
 */
export interface Diagnostic<Code> {
  code: Code;
  message: string;
}

/**
 * The three forms of a URL, as plain data. `isValid` narrows it.
 *
 * @example
 * const result = clean("https://example.com/?gclid=1");
 * if (result.isValid) console.log(result.cleanUrl.length, result.removedParameters); // 20 ["gclid"]
 */
export type CleanResult = {
  /** Exactly what came in. */
  originalUrl: string;
  /** The decoded names of the removed pairs, in order, repeats included. */
  removedParameters: string[];
  warnings: Diagnostic<WarningCode>[];
  validationErrors: Diagnostic<ErrorCode>[];
} & (
  | { isValid: true; cleanUrl: string; comparisonKey: string }
  | { isValid: false; cleanUrl: null; comparisonKey: null }
);

export type RealFailure = Exclude<Failure, Failure.None>;

const ERRORS: Record<RealFailure, [ErrorCode, string]> = {
  [Failure.Empty]: ["empty", "is empty"],
  [Failure.MissingScheme]: ["missing-scheme", "has no scheme, such as https://"],
  [Failure.UnsupportedScheme]: ["unsupported-scheme", "has a scheme that the policy does not accept"],
  [Failure.MissingHost]: ["missing-host", "has no // and host after its scheme"],
  [Failure.InvalidHost]: ["invalid-host", "has a space, a backslash, a bad IPv6 address or one of <>^|[] in its host"],
  [Failure.InvalidPort]: ["invalid-port", "has a port that is not a number up to 65535"],
  [Failure.InvalidCharacter]: ["invalid-character", "holds a control character or a lone surrogate"],
  [Failure.TooLong]: ["too-long", "is over 2 MiB"],
};

const WARNINGS: [WarningFlag, WarningCode, string][] = [
  [WarningFlag.WhitespaceTrimmed, "whitespace-trimmed", "White space around the URL was trimmed."],
  [WarningFlag.UnicodeHost, "unicode-host", "The host is not ASCII, and its key differs from its xn-- form's."],
  [
    WarningFlag.RouteFragmentIgnored,
    "route-fragment-ignored",
    "The key leaves out a fragment that looks like a route.",
  ],
  [WarningFlag.SignedUrl, "signed-url", "The URL carries a signature, so nothing was removed from it."],
  [WarningFlag.UnwrapLimit, "unwrap-limit", "Unwrapping stopped at its depth limit; the URL is still a wrapper."],
  [WarningFlag.RuleSkipped, "rule-skipped", "A limit kept a rule from running, so tracking may remain."],
];

export function warningsOf(flags: number): Diagnostic<WarningCode>[] {
  return flags ? WARNINGS.filter(([flag]) => flags & flag).map(([, code, message]) => ({ code, message })) : [];
}

export function invalidResult(originalUrl: string, failure: RealFailure, warnings = 0, subject = "URL"): CleanResult {
  const [code, cause] = ERRORS[failure];
  return {
    originalUrl,
    cleanUrl: null,
    comparisonKey: null,
    removedParameters: [],
    warnings: warningsOf(warnings),
    validationErrors: [{ code, message: `The ${subject} ${cause}.` }],
    isValid: false,
  };
}
