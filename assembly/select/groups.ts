// The groups of rules that cover the URL, and what they may do to its path.
import { HAS_KEY_RULES, HAS_RULES, USES_PATH_CLASSES } from "../features";
import { ActionFlag, BYTE_CLASSES, GroupField, PathStartField, PolicyField, PolicyFlag, WORD } from "../layout";
import { policyHas, setting } from "../tables/policy";
import { countOf, read } from "../tables/record";
import { possibleLengths } from "../tables/table";
import { classAt } from "../text/chars";
import { needsResolving } from "../text/path";
import { Host, slotOfHost } from "./host-cache";
import { findGroups, ROW_STEP } from "./host-tree";
import { MatchedUrl } from "./matched-url";

/** A row that holds address 0. */
const EMPTY_GROUP = memory.data(ROW_STEP, WORD);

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

/** As `possibleLengths`, for one table of each of the URL's groups. */
@inline
export function lengthsInGroups(url: MatchedUrl, table: GroupField, filterHash: u32): u32 {
  let at = url.groupsStart;
  if (!HAS_RULES || !policyHas(PolicyFlag.HasRules)) return possibleLengths(read(groupAt(at), table), filterHash);
  let lengths: u32 = 0;
  do {
    lengths |= possibleLengths(read(groupAt(at), table), filterHash);
    lengths |= possibleLengths(read(groupAt(at + WORD), table), filterHash);
    lengths |= possibleLengths(read(groupAt(at + 2 * WORD), table), filterHash);
  } while ((at += ROW_STEP) < url.groupsEnd);
  return lengths;
}

/** For a policy without rules, which has one group. */
@inline
export function matchEverywhereAlone(url: MatchedUrl): void {
  const first = setting(PolicyField.Everywhere) + WORD;
  url.groupsStart = first;
  url.groupsEnd = first + WORD;
  url.actions = read(groupAt(first), GroupField.Flags);
  url.stamp++;
  if (HAS_RULES) url.host = null;
}

function learnHost(url: MatchedUrl, slot: Host): void {
  const row = findGroups(url.hostStart, url.hostEnd);
  url.host = slot.become(url.hostStart, url.hostEnd, row);
  url.groupsStart = row.start;
  url.groupsEnd = row.end;
}

/** For a URL that was just tokenized. Its row stands until this runs again. */
export function matchGroups(url: MatchedUrl): void {
  const host = slotOfHost(url.hostStart, url.hostEnd);
  url.host = host;
  url.groupsStart = host.row;
  url.groupsEnd = host.row + host.rowLength;
  if (!host.is(url.hostStart, url.hostEnd)) learnHost(url, host);
  url.stamp++;
  url.verdictsReadQuery = false;
  url.hasUnresolvedPath = isUnresolved(url);
  const actions = url.hasUnresolvedPath || !USES_PATH_CLASSES ? actionsOnAnyPath(url) : actionsOnPath(url);
  url.actions = actions & ~setting(PolicyField.BarredActions);
  if (!(actions & ActionFlag.Skip)) return;
  url.actions = ActionFlag.Skip;
  url.groupsStart = EMPTY_GROUP;
  url.groupsEnd = EMPTY_GROUP + WORD;
}

@inline
function isUnresolved(url: MatchedUrl): bool {
  // Key rules will ask whether the path is plain, and a plain one is resolved.
  if (HAS_KEY_RULES && policyHas(PolicyFlag.HasKeyRules)) if (url.isPlainUntil(url.queryStart)) return false;
  return needsResolving(url.pathStart, url.queryStart);
}

function actionsOnAnyPath(url: MatchedUrl): i32 {
  let actions = 0;
  for (let at = url.groupsStart; at < url.groupsEnd; at += WORD) actions |= read(groupAt(at), GroupField.AllFlags);
  return actions;
}

@inline
function actionsOnPath(url: MatchedUrl): i32 {
  const start = pathStartOffset(url);
  const following = followingClasses(url);
  let actions = 0;
  let at = url.groupsStart;
  do {
    actions |= actionsFor(groupAt(at), start, following) | actionsFor(groupAt(at + WORD), start, following);
    actions |= actionsFor(groupAt(at + 2 * WORD), start, following);
  } while ((at += ROW_STEP) < url.groupsEnd);
  return actions;
}

@inline
function pathStartOffset(url: MatchedUrl): usize {
  return classAt(url.pathStart + 1) * PathStartField.Count * WORD;
}

/** The bits that `PathStartField.Second` and `Third`, read as one number, must have for this path. */
@inline
function followingClasses(url: MatchedUrl): u64 {
  return <u64>((<u32>1) << classAt(url.pathStart + 2)) | ((<u64>((<u32>1) << classAt(url.pathStart + 3))) << BYTE_CLASSES);
}

/** The group's `ActionFlag`s, less those that the start of the path rules out. */
@inline
function actionsFor(group: usize, startOffset: usize, following: u64): i32 {
  const start = read(group, GroupField.PathStarts) + startOffset;
  return read(group, GroupField.Flags) | select<usize>(0, read(start, PathStartField.Flags), following & ~load<u64>(start));
}

/** The same for any URL. */
@inline
export function actionsOf(url: MatchedUrl, group: usize): i32 {
  if (url.hasUnresolvedPath || !USES_PATH_CLASSES) return read(group, GroupField.AllFlags);
  return actionsFor(group, pathStartOffset(url), followingClasses(url));
}
