// What can be known of rules ahead of any URL, so that the core can often do without looking at them.
import { BYTE_CLASSES, LETTER_OFFSET, MAX_FIRST_PREFIX, PatternField, UNBOUNDED } from "../../assembly/layout.ts";
import { lowercaseAscii } from "../../bindings/common/ascii.ts";
import type { NamePlan, PatternPlan, RulePlan } from "./plan.ts";

const EVERY_CLASS = ~0;

/** Of a glob for a path: the class of the byte at this offset, where that is known. */
function classAt(glob: string, offset: number): number | undefined {
  const isKnown = glob.length > offset && /^\/[^*\x80-\uffff]*$/.test(glob.slice(0, offset + 1));
  const byte = glob.charCodeAt(offset);
  return isKnown ? (byte + (byte >> 6) * LETTER_OFFSET) % BYTE_CLASSES : undefined;
}

function maskAt(glob: string, offset: number): number {
  const known = classAt(glob, offset);
  return known === undefined ? EVERY_CLASS : 1 << known;
}

/** For each glob, the class of its first byte and masks for the next two. None where a path may start with anything. */
export function pathStartsOf(path: readonly PatternPlan[] = []): number[][] {
  const starts: number[][] = [];
  for (const glob of path.flatMap(({ globs }) => globs)) {
    const first = classAt(glob, 1);
    if (first === undefined) return [];
    starts.push([first, maskAt(glob, 2), maskAt(glob, 3)]);
  }
  return starts;
}

/** A mask of the classes of the bytes that these names start with. */
export function initialsOf(names: readonly string[]): number {
  return names.reduce((all, name) => all | maskAt(`/${name}`, 1), 0);
}

/** A glob gets into one of the first two lists by the two bytes after its first, or after its star and slash. */
export function listOf(glob: string): PatternField {
  if (/^[^*]{3}/.test(glob)) return PatternField.AnchoredGlobs;
  return /^\*\/[^*]{2}/.test(glob) ? PatternField.SegmentGlobs : PatternField.OtherGlobs;
}

/** In UTF-16 units, so never more than in bytes. */
export function shortestMatchOf(globs: readonly string[]): number {
  return globs.reduce((shortest, glob) => Math.min(shortest, glob.replaceAll("*", "").length), UNBOUNDED);
}

/** Whether it matches all that starts with its key. */
export function isPlainPrefix({ tailMin, tailMax, tailSet, pattern }: NamePlan): boolean {
  return !tailMin && tailMax === UNBOUNDED && !tailSet && !pattern;
}

export function mayStartWith(name: NamePlan, prefix: string): boolean {
  const [key, start] = [lowercaseAscii(name.key), lowercaseAscii(prefix)];
  return key.startsWith(start) || (Boolean(name.tailMax) && start.startsWith(key));
}

/**
 * The name for `PolicyField.FirstPrefix`, from the policy's own lists. It is compared with the raw pair, so it holds
 * nothing that decoding would change, and it must not hide a signature.
 */
export function findFirstPrefix(lists: readonly RulePlan[], signatures: readonly string[]): NamePlan | undefined {
  return lists
    .flatMap((list) => list.remove ?? [])
    .find(
      (name) =>
        isPlainPrefix(name) &&
        /^[\w-]+$/.test(name.key) &&
        name.key.length <= MAX_FIRST_PREFIX &&
        !signatures.some((key) => mayStartWith({ key }, name.key)),
    );
}
