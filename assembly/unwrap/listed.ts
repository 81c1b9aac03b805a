// Unwrapping where a rule says so.
import { ActionFlag, Place, RuleField, UnwrapField, Verdict } from "../layout";
import { url } from "../parse/url";
import { countOf, itemOf, read, textLength, textStart } from "../record";
import { hasName, isProtectedFrom, name } from "../rules/names";
import { applyPattern, matchGlob } from "../rules/patterns";
import { ActionWalk, isPathProtectedFrom, WALK_SIZE } from "../rules/scope";
import { reply } from "../text/buffer";
import { Char } from "../text/chars";
import { equal, find, findText } from "../text/scan";
import { nextPairStart, pairEnd, takeFromPath } from "./embedded";
import { takeOpenEnded, takeValue } from "./extent";
import { decodeTarget, Found, skipPrefix } from "./target";

const walk = changetype<ActionWalk>(memory.data(WALK_SIZE, 8));

/** The rule that found a `target`, or 0. */
export function findListedTarget(): usize {
  walk.begin(ActionFlag.Unwrap);
  for (let rule = walk.next(Verdict.Yes); rule; rule = walk.next(Verdict.Yes)) {
    if (findTargetBy(rule)) return rule;
  }
  return 0;
}

export function findTargetBy(rule: usize): bool {
  if (url.hasUnresolvedPath) return false;
  const unwraps = read(rule, RuleField.Unwraps);
  for (let index = 0; index < countOf(unwraps); index++) {
    if (tryUnwrap(itemOf(unwraps, index), read(rule, RuleField.Owner))) return true;
  }
  return false;
}

function tryUnwrap(unwrap: usize, owner: u32): bool {
  const place = <Place>read(unwrap, UnwrapField.Place);
  const locator = read(unwrap, UnwrapField.Locator);
  if (place === Place.Parameter) return tryParameter(unwrap, locator, owner);
  if (isPathProtectedFrom(owner)) return false;
  if (place === Place.InPath) return takeFromPath(unwrap, url.pathStart, url.queryStart);
  if (place === Place.After) {
    const start = matchGlob(locator, url.pathStart, url.end, false);
    return start !== 0 && !standsInProtectedPair(start, owner) && takeDelimited(unwrap, start, url.end, place);
  }
  const inPath = place === Place.PathRegex;
  if (!applyPattern(locator, inPath ? url.pathStart : url.start, inPath ? url.queryStart : url.end)) return false;
  return !capturesProtectedPair(owner) && takeDelimited(unwrap, reply.start, reply.end, place);
}

/** Only the first pair of that name counts, as on most servers. */
function tryParameter(unwrap: usize, names: usize, owner: u32): bool {
  for (let start = nextPairStart(url.queryStart); start <= url.end; ) {
    const end = pairEnd(start);
    if (hasName(names, start, end) === Verdict.Yes) {
      name.read(start, end);
      return name.hasValue && !isProtectedFrom(owner) && takeDelimited(unwrap, name.valueStart, end, Place.Parameter);
    }
    start = nextPairStart(end);
  }
  return false;
}

/** A glob can reach into a parameter's value, and a keep holds there too. */
function standsInProtectedPair(at: usize, owner: u32): bool {
  for (let start = nextPairStart(url.queryStart); start < at; ) {
    const end = pairEnd(start);
    if (at <= end) {
      name.read(start, end);
      return isProtectedFrom(owner);
    }
    start = nextPairStart(end);
  }
  return false;
}

/** As can a regular expression, which gives only text: that is compared with the values. */
function capturesProtectedPair(owner: u32): bool {
  for (let start = nextPairStart(url.queryStart); start <= url.end; ) {
    const end = pairEnd(start);
    name.read(start, end);
    if (name.hasValue && startsAlike(name.valueStart, end) && isProtectedFrom(owner)) return true;
    start = nextPairStart(end);
  }
  return false;
}

function startsAlike(valueStart: usize, valueEnd: usize): bool {
  const length = min(valueEnd - valueStart, find(Char.Ampersand, reply.start, reply.end) - reply.start);
  return length >= <usize>"http://".length && equal(valueStart, reply.start, length);
}

/** Applies the rule's `prefix` and `until` to the text that was located. */
function takeDelimited(unwrap: usize, from: usize, to: usize, place: Place): bool {
  const start = skipPrefix(unwrap, from, to);
  if (!start) return false;
  const until = read(unwrap, UnwrapField.Until);
  const end = until ? findText(textStart(until), textLength(until), start, to) : to;
  let found: Found;
  if (place === Place.Parameter) found = takeValue(unwrap, start, end);
  else if (place === Place.After && end === to) found = takeOpenEnded(unwrap, start);
  else found = decodeTarget(unwrap, start, end, place !== Place.After);
  return found !== Found.Nothing;
}
