// Finds the groups of rules whose hosts cover the URL, with a hash lookup a label.
import { USES_PATH_CLASSES } from "../features";
import { ActionFlag, GroupField, HostNodeField, HostTreeField, PolicyField, WORD } from "../layout";
import { isAddress } from "../parse/address";
import { MAX_SUFFIX_LABELS, suffixLabelCount, withoutFinalDot } from "../parse/domain";
import { url } from "../parse/url";
import { setting } from "../policy";
import { countOf, read } from "../record";
import { lookUp } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char, classAt } from "../text/chars";
import { afterLast, copy } from "../text/scan";
import { Span } from "../text/span";
import { needsResolving } from "../write/segments";

/** A row of the addresses of the URL's groups: those of its host, then those for every host. */
export const groups = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
const matched = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** A row that holds address 0, so that `groups` is never empty. */
const EMPTY_GROUP = memory.data(WORD, WORD);
let actions = 0;

/** `at` lies in `groups`. */
export function groupAt(at: usize): usize {
  return load<u32>(at);
}

/** Where in `groups` those for every host start. */
export function everywhereStart(): usize {
  return groups.end - countOf(setting(PolicyField.Everywhere)) * WORD;
}

/** Whether a rule of the URL's groups may have one of these actions. */
export function groupsCan(wanted: i32): bool {
  return (actions & wanted) !== 0;
}

/** For an action that none of the rules turns out to take on the URL as it stands. */
export function ruleOut(action: ActionFlag): void {
  actions &= ~action;
}

export function isActive(token: usize): bool {
  for (let at = groups.start; at < groups.end; at += WORD)
    if (read(groupAt(at), GroupField.Token) === token) return true;
  return false;
}

/** For a policy without rules, which has one group. */
@inline
export function useEverywhereAlone(): void {
  const first = setting(PolicyField.Everywhere) + WORD;
  groups.point(first, first + WORD);
  actions = read(groupAt(first), GroupField.Flags);
}

/** The group's `ActionFlag`s, less those that the start of the path rules out. */
@inline
export function actionsOf(group: usize): i32 {
  const first = read(group, GroupField.FirstClasses) >> classAt(url.pathStart + 1);
  const second = read(group, GroupField.SecondClasses) >> classAt(url.pathStart + 2);
  const mayMatchPath = USES_PATH_CLASSES && !url.hasUnresolvedPath ? first & second & 1 : 1;
  return read(group, GroupField.Flags) | (read(group, GroupField.PathBoundFlags) * mayMatchPath);
}

/** To be called whenever the groups or the path have changed. */
export function collectActions(): void {
  url.hasUnresolvedPath = needsResolving(url.pathStart, url.queryStart);
  let all = 0;
  for (let at = groups.start; at < groups.end; at += WORD) all |= actionsOf(groupAt(at));
  actions = all & ActionFlag.Skip ? ActionFlag.Skip : all & ~setting(PolicyField.BarredActions);
  if (all & ActionFlag.Skip) groups.point(EMPTY_GROUP, EMPTY_GROUP + WORD);
}

export function matchGroups(): void {
  matched.clear();
  const start = url.hostStart;
  const end = withoutFinalDot(start, url.hostEnd);
  const lastLabel = afterLast(Char.Dot, start, end);
  matchFrom(HostTreeField.OneLabel, lastLabel, end);
  if (lastLabel > start) {
    const label = afterLast(Char.Dot, start, lastLabel - 1);
    matchFrom(HostTreeField.TwoLabels, label, end);
    matchFrom(HostTreeField.AnyEnd, label, lastLabel - 1);
  }
  if (firstLabels(HostTreeField.Wildcard) | moreLabels(HostTreeField.Wildcard)) matchWildcards(lastLabel, end);
  activate(setting(PolicyField.Everywhere));
  groups.point(matched.start, matched.end);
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
function matchFrom(field: HostTreeField, label: usize, labelEnd: usize): void {
  const first = nodeIn(firstLabels(field), label, labelEnd);
  const more = nodeIn(moreLabels(field), label, labelEnd);
  if (first | more) descend(first, more, label);
}

/** Tries each label as the one before the public suffix. The list is asked only once such a label has rules. */
function matchWildcards(lastLabel: usize, end: usize): void {
  const start = url.hostStart;
  let suffix = lastLabel;
  for (let labels: u32 = 1; suffix > start && labels <= MAX_SUFFIX_LABELS; labels++) {
    const label = afterLast(Char.Dot, start, suffix - 1);
    const first = nodeIn(firstLabels(HostTreeField.Wildcard), label, suffix - 1);
    const more = nodeIn(moreLabels(HostTreeField.Wildcard), label, suffix - 1);
    // The list's default rule makes any single label a suffix.
    if (first | more && !isAddress(start, end) && (labels === 1 || labels === suffixLabelCount(start, end))) {
      descend(first, more, label);
    }
    suffix = label;
  }
}

/**
 * Follows the host leftward from the nodes that stand for the label at `firstLabel`. The two trees are walked in step,
 * so that rules come in the order that they would have in one.
 */
function descend(firstNode: usize, moreNode: usize, firstLabel: usize): void {
  const start = url.hostStart;
  let label = firstLabel;
  let first = firstNode;
  let more = moreNode;
  do {
    activate(read(first, HostNodeField.Groups));
    if (more) activate(read(more, HostNodeField.Groups));
    if (label === start) {
      activate(read(first, HostNodeField.ExactGroups));
      if (more) activate(read(more, HostNodeField.ExactGroups));
      return;
    }
    const firstChildren = read(first, HostNodeField.Children);
    const moreChildren = read(more, HostNodeField.Children);
    if (!(firstChildren | moreChildren)) return;
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, start, labelEnd);
    first = nodeIn(firstChildren, label, labelEnd);
    more = nodeIn(moreChildren, label, labelEnd);
  } while (first | more);
}

@inline
function activate(list: usize): void {
  const length = <usize>countOf(list) * WORD;
  copy(matched.claim(length), list + WORD, length);
  matched.end += length;
}
