// Finds the groups of rules whose hosts cover the URL, with a hash lookup a label.
import { USES_PATH_CLASSES } from "../features";
import { ActionFlag, GroupField, HostNodeField, PolicyField, WORD } from "../layout";
import { isAddress } from "../parse/address";
import { MAX_SUFFIX_LABELS, suffixLabelCount, withoutFinalDot } from "../parse/domain";
import { url } from "../parse/url";
import { setting, settingAddress } from "../policy";
import { countOf, holdsWord, itemOf, read } from "../record";
import { lookUp } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char, classAt } from "../text/chars";
import { afterLast } from "../text/scan";
import { Span } from "../text/span";

/** A row of the addresses of the URL's groups: those of its host, then the one for every host. */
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
  return groups.end - WORD;
}

/** Whether a rule of the URL's groups may have one of these actions. */
export function groupsCan(wanted: i32): bool {
  return (actions & wanted) !== 0;
}

export function isActive(group: usize): bool {
  return holdsWord(groups.start, groups.end, group);
}

// @inline
export function useEverywhereAlone(): void {
  const field = settingAddress(PolicyField.Everywhere);
  groups.point(field, field + WORD);
  actions = read(groupAt(field), GroupField.Flags);
}

/** The group's `ActionFlag`s, less those that the start of the path rules out. */
// @inline
export function actionsOf(group: usize): i32 {
  const mayMatchPath = (read(group, GroupField.PathClasses) >> classAt(url.pathStart + 1)) & 1;
  return (
    read(group, GroupField.Flags) | (mayMatchPath || !USES_PATH_CLASSES ? read(group, GroupField.PathBoundFlags) : 0)
  );
}

/** To be called whenever the groups or the path have changed. */
export function collectActions(): void {
  let all = 0;
  for (let at = groups.start; at < groups.end; at += WORD) all |= actionsOf(groupAt(at));
  actions = all & ActionFlag.Skip ? ActionFlag.Skip : all;
  if (all & ActionFlag.Skip) groups.point(EMPTY_GROUP, EMPTY_GROUP + WORD);
}

export function matchGroups(): void {
  matched.clear();
  const start = url.hostStart;
  const end = withoutFinalDot(start, url.hostEnd);
  const lastLabel = afterLast(Char.Dot, start, end);
  descend(lookUp(setting(PolicyField.Hosts), lastLabel, end), start, lastLabel);
  if (lastLabel > start) {
    const label = afterLast(Char.Dot, start, lastLabel - 1);
    descend(lookUp(setting(PolicyField.AnyEndHosts), label, lastLabel - 1), start, label);
  }
  if (setting(PolicyField.WildcardHosts)) matchWildcards(start, lastLabel, end);
  matched.pushWord(setting(PolicyField.Everywhere));
  groups.point(matched.start, matched.end);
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
    const children = read(node, HostNodeField.Children);
    if (!children) return;
    const labelEnd = label - 1;
    label = afterLast(Char.Dot, start, labelEnd);
    node = lookUp(children, label, labelEnd);
  }
}

// @inline
function activate(list: usize): void {
  for (let index = 0; index < countOf(list); index++) matched.pushWord(itemOf(list, index));
}
