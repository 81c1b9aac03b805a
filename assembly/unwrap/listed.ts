// Unwrapping where a rule says so.
import { ActionFlag, Place, RuleField, UnwrapField, Verdict } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { hasName } from "../select/entries";
import { matchGlob } from "../select/globs";
import { MatchedUrl } from "../select/matched-url";
import { isProtectedFrom } from "../select/names";
import { applyPattern } from "../select/patterns";
import { ActionRules, isPathProtectedFrom } from "../select/scope";
import { countOf, itemOf, read, textLength, textStart } from "../tables/record";
import { Char } from "../text/chars";
import { equal, find, findText } from "../text/scan";
import { Span } from "../text/span";
import { takeFromPath, takeOpenEnded, takeValue } from "./extent";
import { nextPair } from "./pairs";
import { decodeTarget, Target } from "./target";

export function findListedTarget(url: MatchedUrl): Target | null {
  const rules = scratch<ActionRules>().begin(url, ActionFlag.Unwrap);
  for (let rule = rules.next(Verdict.Yes); rule; rule = rules.next(Verdict.Yes)) {
    const target = findTargetBy(url, rule);
    if (target) return target;
  }
  return null;
}

export function findTargetBy(url: MatchedUrl, rule: usize): Target | null {
  if (url.hasUnresolvedPath) return null;
  const unwraps = read(rule, RuleField.Unwraps);
  for (let index = 0; index < countOf(unwraps); index++) {
    const target = tryUnwrap(url, itemOf(unwraps, index), read(rule, RuleField.Owner));
    if (!target) continue;
    target.rule = rule;
    return target;
  }
  return null;
}

function tryUnwrap(url: MatchedUrl, unwrap: usize, owner: u32): Target | null {
  const place = <Place>read(unwrap, UnwrapField.Place);
  const locator = read(unwrap, UnwrapField.Locator);
  if (place === Place.Parameter) return tryParameter(url, unwrap, locator, owner);
  if (isPathProtectedFrom(url, owner)) return null;
  if (place === Place.InPath) return takeFromPath(url, unwrap, url.pathStart, url.queryStart);
  if (place === Place.After) {
    const start = matchGlob(locator, url.pathStart, url.end, false);
    return start && !standsInProtectedPair(url, start, owner) ? takeDelimited(url, unwrap, start, url.end) : null;
  }
  const inPath = place === Place.PathRegex;
  const capture = applyPattern(url, locator, inPath ? url.pathStart : url.start, inPath ? url.queryStart : url.end);
  if (!capture || capturesProtectedPair(url, capture, owner)) return null;
  return takeDelimited(url, unwrap, capture.start, capture.end);
}

/** Only the first pair of that name counts, as on most servers. */
function tryParameter(url: MatchedUrl, unwrap: usize, names: usize, owner: u32): Target | null {
  for (let name = nextPair(url); name; name = nextPair(url, name)) {
    if (hasName(url, names, name.pairStart, name.pairEnd) !== Verdict.Yes) continue;
    if (!name.hasValue || isProtectedFrom(url, name, owner)) return null;
    return takeDelimited(url, unwrap, name.valueStart, name.pairEnd);
  }
  return null;
}

/** A glob can reach into a parameter's value, and a keep holds there too. */
function standsInProtectedPair(url: MatchedUrl, at: usize, owner: u32): bool {
  for (let name = nextPair(url); name && name.pairStart < at; name = nextPair(url, name)) {
    if (at <= name.pairEnd) return isProtectedFrom(url, name, owner);
  }
  return false;
}

/** As can a regular expression, which gives only text: that is compared with the values. */
function capturesProtectedPair(url: MatchedUrl, capture: Span, owner: u32): bool {
  const captured = find(Char.Ampersand, capture.start, capture.end) - capture.start;
  for (let name = nextPair(url); name; name = nextPair(url, name)) {
    const length = name.hasValue ? min(name.pairEnd - name.valueStart, captured) : 0;
    const startsAlike = length >= <usize>"http://".length && equal(name.valueStart, capture.start, length);
    if (startsAlike && isProtectedFrom(url, name, owner)) return true;
  }
  return false;
}

/** Applies the rule's `prefix` and `until` to the text that was located. */
function takeDelimited(url: Url, unwrap: usize, from: usize, to: usize): Target | null {
  const prefix = read(unwrap, UnwrapField.Prefix);
  const start = from + textLength(prefix);
  if (start > to || !equal(from, textStart(prefix), textLength(prefix))) return null;
  const until = read(unwrap, UnwrapField.Until);
  const end = until ? findText(textStart(until), textLength(until), start, to) : to;
  const place = <Place>read(unwrap, UnwrapField.Place);
  if (place === Place.Parameter) return takeValue(url, unwrap, start, end);
  if (place === Place.After && end === to) return takeOpenEnded(url, unwrap, start);
  return decodeTarget(url, unwrap, start, end, place !== Place.After);
}
