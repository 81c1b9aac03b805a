// Finds the groups of rules whose hosts cover the URL, with a hash lookup a label, and what they may do to its path.
import { USES_PATH_CLASSES } from "../features";
import { ActionFlag, GroupField, HostNodeField, HostTreeField, PolicyField, WORD } from "../layout";
import { scratch } from "../memory";
import { isAddress } from "../parse/address";
import { labelBefore, withoutFinalDot } from "../parse/domain";
import { setting } from "../tables/policy";
import { countOf, read } from "../tables/record";
import { publicSuffix } from "../tables/suffixes";
import { lookUp, mayHold } from "../tables/table";
import { Buffer } from "../text/buffer";
import { Char, classAt } from "../text/chars";
import { needsResolving } from "../text/path";
import { afterLast } from "../text/scan";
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
  const hosts = setting(PolicyField.Hosts);
  const more = setting(PolicyField.MoreHosts);
  const lastLabel = afterLast(Char.Dot, start, end);
  matchFrom(hosts, more, HostTreeField.OneLabel, start, lastLabel, end);
  if (lastLabel > start) {
    const label = afterLast(Char.Dot, start, lastLabel - 1);
    matchFrom(hosts, more, HostTreeField.TwoLabels, start, label, end);
    matchFrom(hosts, more, HostTreeField.AnyEnd, start, label, lastLabel - 1);
    if (read(hosts, HostTreeField.Wildcard) | read(more, HostTreeField.Wildcard)) {
      matchWildcards(hosts, more, start, lastLabel, end);
    }
  }
  const everywhere = setting(PolicyField.Everywhere);
  if (matched.isEmpty) {
    url.groupsStart = everywhere + WORD;
    url.groupsEnd = everywhere + WORD + countOf(everywhere) * WORD;
  } else {
    addGroups(everywhere);
    url.groupsStart = matched.start;
    url.groupsEnd = matched.end;
  }
  matchPath(url);
}

/** As `matchGroups`, for a new text with the same host. */
@inline
export function matchPath(url: MatchedUrl): void {
  url.stamp = ++lastStamp;
  url.verdictsReadQuery = false;
  url.hasUnresolvedPath = needsResolving(url.pathStart, url.queryStart);
  const first = classAt(url.pathStart + 1);
  const second = classAt(url.pathStart + 2);
  const anyPath = <u32>url.hasUnresolvedPath;
  const end = url.groupsEnd;
  let all = 0;
  let at = url.groupsStart;
  do all |= actionsFor(groupAt(at), first, second, anyPath);
  while ((at += WORD) < end);
  url.actions = all & ~setting(PolicyField.BarredActions);
  if (!(all & ActionFlag.Skip)) return;
  url.actions = ActionFlag.Skip;
  url.groupsStart = EMPTY_GROUP;
  url.groupsEnd = EMPTY_GROUP + WORD;
}

/** The group's `ActionFlag`s, less those that the start of the path rules out. */
@inline
export function actionsOf(url: MatchedUrl, group: usize): i32 {
  return actionsFor(group, classAt(url.pathStart + 1), classAt(url.pathStart + 2), <u32>url.hasUnresolvedPath);
}

@inline
function actionsFor(group: usize, firstClass: i32, secondClass: i32, anyPath: u32): i32 {
  const classes = read(read(group, GroupField.PathStarts), firstClass) >> secondClass;
  const mayMatchPath = USES_PATH_CLASSES ? (classes | anyPath) & 1 : 1;
  return read(group, GroupField.Flags) | (read(group, GroupField.PathBoundFlags) * mayMatchPath);
}

/** Looks [label, labelEnd) up in one table of each of the two trees. */
@inline
function matchFrom(hosts: usize, more: usize, field: HostTreeField, hostStart: usize, label: usize, labelEnd: usize): void {
  const firstLabels = read(hosts, field);
  const moreLabels = read(more, field);
  if (!(firstLabels | moreLabels)) return;
  const first = nodeIn(firstLabels, label, labelEnd);
  const second = moreLabels ? lookUp(moreLabels, label, labelEnd) : 0;
  if (first | second) descend(first, second, hostStart, label);
}

@inline
function nodeIn(labels: usize, label: usize, labelEnd: usize): usize {
  return mayHold(labels, label, labelEnd - label) ? lookUp(labels, label, labelEnd) : 0;
}

/** Tries the label before the last, since any one label counts as a suffix, and the one before the public suffix. */
function matchWildcards(hosts: usize, more: usize, start: usize, lastLabel: usize, end: usize): void {
  if (isAddress(start, end)) return;
  const longest = publicSuffix(start, end);
  for (let suffix = lastLabel; suffix > start; suffix = suffix > longest ? longest : start) {
    matchFrom(hosts, more, HostTreeField.Wildcard, start, labelBefore(start, suffix), suffix - 1);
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
    addGroups(read(more, HostNodeField.Groups));
    if (label === hostStart) {
      addGroups(read(first, HostNodeField.ExactGroups));
      addGroups(read(more, HostNodeField.ExactGroups));
      return;
    }
    const firstChildren = read(first, HostNodeField.Children);
    const moreChildren = read(more, HostNodeField.Children);
    if (!(firstChildren | moreChildren)) return;
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, hostStart, labelEnd);
    first = nodeIn(firstChildren, label, labelEnd);
    more = moreChildren ? lookUp(moreChildren, label, labelEnd) : 0;
  } while (first | more);
}

@inline
function addGroups(list: usize): void {
  if (!list) return;
  const length = <usize>countOf(list) * WORD;
  const to = matched.claim(length);
  matched.end = to + length;
  let offset: usize = 0;
  do store<u64>(to + offset, load<u64>(list + offset, WORD));
  while ((offset += sizeof<u64>()) < length);
}
