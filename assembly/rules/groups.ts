// Finds the groups of rules whose hosts cover the URL, with a hash lookup a label.
import { ActionFlag, GroupField, HostNodeField, PolicyField } from "../layout";
import { isAddress } from "../parse/address";
import { MAX_SUFFIX_LABELS, suffixLabelCount, withoutFinalDot } from "../parse/domain";
import { url } from "../parse/url";
import { setting } from "../policy";
import { countOf, itemOf, read } from "../record";
import { lookUp } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { afterLast } from "../text/scan";

const hostGroups = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** The URL's groups: those of its host, then the one for every host. */
export let groupCount = 0;
let actions = 0;

export function groupAt(index: i32): usize {
  return index + 1 < groupCount ? read(hostGroups.start, index) : setting(PolicyField.Everywhere);
}

export function groupsCan(action: ActionFlag): bool {
  return (actions & action) !== 0;
}

export function isActive(group: usize): bool {
  for (let index = 0; index < groupCount; index++) if (groupAt(index) === group) return true;
  return false;
}

export function useEverywhereAlone(): void {
  groupCount = 1;
  actions = read(setting(PolicyField.Everywhere), GroupField.Flags);
}

export function matchGroups(): void {
  useEverywhereAlone();
  hostGroups.clear();
  const start = url.hostStart;
  const end = withoutFinalDot(start, url.hostEnd);
  const lastLabel = afterLast(Char.Dot, start, end);
  descend(lookUp(setting(PolicyField.Hosts), lastLabel, end), start, lastLabel);
  if (setting(PolicyField.WildcardHosts)) matchWildcards(start, lastLabel, end);
  if (groupsCan(ActionFlag.Skip)) {
    groupCount = 0;
    actions = ActionFlag.Skip;
  }
}

/** Tries each label as the one before the public suffix. The list is asked only once such a label has rules. */
function matchWildcards(start: usize, lastLabel: usize, end: usize): void {
  let suffix = lastLabel;
  for (let labels: u32 = 1; suffix > start && labels <= MAX_SUFFIX_LABELS; labels++) {
    const label = afterLast(Char.Dot, start, suffix - 1);
    const node = lookUp(setting(PolicyField.WildcardHosts), label, suffix - 1);
    // The list's default rule makes any single label a suffix.
    if (node && !isAddress(start, end) && (labels === 1 || labels === suffixLabelCount(start, end))) {
      descend(node, start, label);
    }
    suffix = label;
  }
}

/** Follows the host leftward from `firstNode`, which stands for the label at `firstLabel`. */
function descend(firstNode: usize, start: usize, firstLabel: usize): void {
  let label = firstLabel;
  for (let node = firstNode; node; ) {
    activate(read(node, HostNodeField.Groups));
    if (label === start) {
      activate(read(node, HostNodeField.ExactGroups));
      return;
    }
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, start, labelEnd);
    node = lookUp(read(node, HostNodeField.Children), label, labelEnd);
  }
}

function activate(groups: usize): void {
  for (let index = 0; index < countOf(groups); index++) {
    const group = itemOf(groups, index);
    hostGroups.pushWord(group);
    groupCount++;
    actions |= read(group, GroupField.Flags);
  }
}
