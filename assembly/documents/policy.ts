// Applies the policy to one URL. Only this file of the folder calls the URL pipeline.

import { url } from "../calls/records";
import { PolicyField } from "../layout";
import { scratch } from "../memory";
import { parseAsWritten } from "../parse/parse";
import { applyPolicy } from "../pipeline";
import { setting } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { charAt, matchWord, startsWithAny } from "../text/match";
import { equal } from "../text/scan";
import { writeUrl } from "../write/writer";

export const enum Outcome {
  Invalid,
  Unchanged,
  Normalized,
  Tracked,
  Unwrapped,
}

const withScheme = scratch<Buffer>();

/** Sets `to` to the clean form of a URL that lies outside it. */
function cleanAbsolute(to: Buffer, start: usize, end: usize): Outcome {
  if (parseAsWritten(url, start, end)) return Outcome.Invalid;
  const isTracked = applyPolicy(url);
  const text = writeUrl(url, setting(PolicyField.CleanForm)).join();
  to.set(text.start, text.end);
  if (url.unwrapDepth) return Outcome.Unwrapped;
  return isTracked ? Outcome.Tracked : Outcome.Normalized;
}

/** The same for a link that starts with `//` or `www.`, and still does when it is clean. A target keeps its scheme. */
function cleanSchemeless(to: Buffer, start: usize, end: usize): Outcome {
  const hasSlashes = charAt(start) === Char.Slash;
  withScheme.clear();
  withScheme.appendAscii(hasSlashes ? "https:" : "https://");
  withScheme.append(start, end);
  const outcome = cleanAbsolute(to, withScheme.start, withScheme.end);
  if (outcome === Outcome.Invalid || outcome === Outcome.Unwrapped) return outcome;
  withScheme.set(to.start, to.end);
  const host = withScheme.start + matchWord("https://\nhttp://\n//\n", withScheme.start, withScheme.end, false);
  to.clear();
  if (hasSlashes) to.appendAscii("//");
  else if (!startsWithAny("www.\n", host, withScheme.end)) to.appendAscii("www.");
  to.append(host, withScheme.end);
  return outcome;
}

export function cleanInto(to: Buffer, start: usize, end: usize): Outcome {
  const lacksScheme = charAt(start) === Char.Slash || charAt(start + "www".length) === Char.Dot;
  const outcome = lacksScheme ? cleanSchemeless(to, start, end) : cleanAbsolute(to, start, end);
  return outcome && hasText(to, start, end) ? Outcome.Unchanged : outcome;
}

export function hasText(text: Buffer, start: usize, end: usize): bool {
  return text.length === end - start && equal(text.start, start, text.length);
}
