// What can be known of rules ahead of any URL, so that the core can often do without looking at them.
import { BYTE_CLASSES, MAX_FIRST_PREFIX, UNBOUNDED } from "../../assembly/layout.ts";
import { lowercaseAscii } from "../../bindings/common/ascii.ts";
import type { NamePlan, PatternPlan, RulePlan } from "./plan.ts";

const EVERY_CLASS = ~0;

/** Of a glob for a path: the class of the byte at this offset, where that is known. */
function classAt(glob: string, offset: number): number | undefined {
  const isKnown = glob.length > offset && /^\/[^*\x80-\uffff]*$/.test(glob.slice(0, offset + 1));
  return isKnown ? glob.charCodeAt(offset) % BYTE_CLASSES : undefined;
}

/** For each glob, an index into `GroupField.PathStarts` and the mask for it. None where a path may start with anything. */
export function pathStartsOf(path: readonly PatternPlan[] = []): [number, number][] {
  const starts: [number, number][] = [];
  for (const glob of path.flatMap(({ globs }) => globs)) {
    const [first, second] = [classAt(glob, 1), classAt(glob, 2)];
    if (first === undefined) return [];
    starts.push([first, second === undefined ? EVERY_CLASS : 1 << second]);
  }
  return starts;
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
