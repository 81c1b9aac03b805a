// Finds the groups of rules whose hosts cover the URL, with a hash lookup a label, and what they may do to its path.
import { USES_PATH_CLASSES } from "../features";
import { ActionFlag, GroupField, HostNodeField, HostTreeField, PolicyField, WORD } from "../layout";
import { scratch } from "../memory";
import { isAddress } from "../parse/address";
import { labelBefore, withoutFinalDot } from "../parse/domain";
import { setting } from "../tables/policy";
import { countOf, read } from "../tables/record";
import { publicSuffix } from "../tables/suffixes";
import { lookUp } from "../tables/table";
import { Buffer } from "../text/buffer";
import { Char, classAt } from "../text/chars";
import { needsResolving } from "../text/path";
import { afterLast, copy } from "../text/scan";
import { MatchedUrl } from "./matched-url";

const matched = scratch<Buffer>();
/** A row that holds address 0. */
const EMPTY_GROUP = memory.data(WORD, WORD);
let lastStamp: u64 = 0;

/** `at` lies in a URL's row of groups. */
export function groupAt(at: usize): usize {
  return load<u32>(at);
}

/** Where in the URL's row the groups for every host start. */
export function everywhereStart(url: MatchedUrl): usize {
  return url.groupsEnd - countOf(setting(PolicyField.Everywhere)) * WORD;
}

export function hasGroup(url: MatchedUrl, token: usize): bool {
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) {
    if (read(groupAt(at), GroupField.Token) === token) return true;
  }
  return false;
}

/** For a policy without rules, which has one group. */
@inline
export function matchEverywhereAlone(url: MatchedUrl): void {
  const first = setting(PolicyField.Everywhere) + WORD;
  url.groupsStart = first;
  url.groupsEnd = first + WORD;
  url.actions = read(groupAt(first), GroupField.Flags);
  url.stamp = ++lastStamp;
}

/** For a URL that was just tokenized. */
export function matchGroups(url: MatchedUrl): void {
  matched.clear();
  const start = url.hostStart;
  const end = withoutFinalDot(start, url.hostEnd);
  const lastLabel = afterLast(Char.Dot, start, end);
  matchFrom(HostTreeField.OneLabel, start, lastLabel, end);
  if (lastLabel > start) {
    const label = afterLast(Char.Dot, start, lastLabel - 1);
    matchFrom(HostTreeField.TwoLabels, start, label, end);
    matchFrom(HostTreeField.AnyEnd, start, label, lastLabel - 1);
    if (firstLabels(HostTreeField.Wildcard) | moreLabels(HostTreeField.Wildcard)) matchWildcards(start, lastLabel, end);
  }
  addGroups(setting(PolicyField.Everywhere));
  url.groupsStart = matched.start;
  url.groupsEnd = matched.end;
  matchPath(url);
}

/** As `matchGroups`, for a new text with the same host. */
@inline
export function matchPath(url: MatchedUrl): void {
  url.stamp = ++lastStamp;
  url.verdictsReadQuery = false;
  url.hasUnresolvedPath = !url.isPlainUntil(url.queryStart) && needsResolving(url.pathStart, url.queryStart);
  let all = 0;
  let at = url.groupsStart;
  do all |= actionsOf(url, groupAt(at));
  while ((at += WORD) < url.groupsEnd);
  url.actions = all & ~setting(PolicyField.BarredActions);
  if (!(all & ActionFlag.Skip)) return;
  url.actions = ActionFlag.Skip;
  url.groupsStart = EMPTY_GROUP;
  url.groupsEnd = EMPTY_GROUP + WORD;
}

/** The group's `ActionFlag`s, less those that the start of the path rules out. */
@inline
export function actionsOf(url: MatchedUrl, group: usize): i32 {
  const first = read(group, GroupField.FirstClasses) >> classAt(url.pathStart + 1);
  const second = read(group, GroupField.SecondClasses) >> classAt(url.pathStart + 2);
  const mayMatchPath = USES_PATH_CLASSES ? ((first & second) | <u32>url.hasUnresolvedPath) & 1 : 1;
  return read(group, GroupField.Flags) | (read(group, GroupField.PathBoundFlags) * mayMatchPath);
}

function firstLabels(field: HostTreeField): usize {
  return read(setting(PolicyField.Hosts), field);
}

function moreLabels(field: HostTreeField): usize {
  return read(setting(PolicyField.MoreHosts), field);
}

@inline
function nodeIn(labels: usize, label: usize, labelEnd: usize): usize {
  return labels ? lookUp(labels, label, labelEnd) : 0;
}

@inline
function matchFrom(field: HostTreeField, hostStart: usize, label: usize, labelEnd: usize): void {
  const first = nodeIn(firstLabels(field), label, labelEnd);
  const more = nodeIn(moreLabels(field), label, labelEnd);
  if (first | more) descend(first, more, hostStart, label);
}

/** Tries the label before the last, since any one label counts as a suffix, and the one before the public suffix. */
function matchWildcards(start: usize, lastLabel: usize, end: usize): void {
  if (isAddress(start, end)) return;
  const longest = publicSuffix(start, end);
  for (let suffix = lastLabel; suffix > start; suffix = suffix > longest ? longest : start) {
    matchFrom(HostTreeField.Wildcard, start, labelBefore(start, suffix), suffix - 1);
  }
}

/**
 * Follows the host leftward from the nodes that stand for the label at `firstLabel`. The two trees are walked in step,
 * so that rules come in the order that they would have in one.
 */
function descend(firstNode: usize, moreNode: usize, hostStart: usize, firstLabel: usize): void {
  let label = firstLabel;
  let first = firstNode;
  let more = moreNode;
  do {
    addGroups(read(first, HostNodeField.Groups));
    if (more) addGroups(read(more, HostNodeField.Groups));
    if (label === hostStart) {
      addGroups(read(first, HostNodeField.ExactGroups));
      if (more) addGroups(read(more, HostNodeField.ExactGroups));
      return;
    }
    const firstChildren = read(first, HostNodeField.Children);
    const moreChildren = read(more, HostNodeField.Children);
    if (!(firstChildren | moreChildren)) return;
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, hostStart, labelEnd);
    first = nodeIn(firstChildren, label, labelEnd);
    more = nodeIn(moreChildren, label, labelEnd);
  } while (first | more);
}

@inline
function addGroups(list: usize): void {
  const length = <usize>countOf(list) * WORD;
  copy(matched.claim(length), list + WORD, length);
  matched.end += length;
}
