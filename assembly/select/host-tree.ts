// Finds the groups of rules whose hosts cover a host, with a hash lookup a label.
import { HostNodeField, HostTreeField, PolicyField, WORD } from "../layout";
import { scratch } from "../memory";
import { isAddress } from "../parse/address";
import { labelBefore, withoutFinalDot } from "../parse/domain";
import { setting } from "../tables/policy";
import { countOf, read } from "../tables/record";
import { publicSuffix } from "../tables/suffixes";
import { lookUp, mayHold } from "../tables/table";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { afterLast } from "../text/scan";
import { Span } from "../text/span";

/** Zeros follow a row of groups, so it may be read this much at a time. Most then take one step, and no misprediction. */
export const ROW_STEP = 3 * WORD;

const matched = scratch<Buffer>();

/** A row of the groups of this host, and then of those for every host. */
export function findGroups(start: usize, hostEnd: usize): Span {
  matched.clear();
  const end = withoutFinalDot(start, hostEnd);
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
  addGroups(setting(PolicyField.Everywhere));
  store<u64>(matched.claim(ROW_STEP), 0);
  return matched;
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
