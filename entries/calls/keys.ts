// What a program that stores keys needs beside the plain calls.
import { FINGERPRINT, POLICY } from "#policy";
import { type Group, group as groupUnder } from "../../bindings/runtime/group.ts";

export type { Group };

/**
 * The items that share each key, in order of first appearance. `toUrl` finds the URL in a record.
 *
 * @example
 * group(bookmarks, (bookmark) => bookmark.url).filter(({ items }) => items.length > 1);
 */
export function group(items: Iterable<string>): Group<string>[];
export function group<Item>(items: Iterable<Item>, toUrl: (item: Item) => string | null | undefined): Group<Item>[];
export function group<Item>(items: Iterable<Item>, toUrl?: unknown): Group<Item>[] {
  return groupUnder(POLICY, items, toUrl);
}

/**
 * Store it beside keys: they need recomputing only when it differs.
 *
 * @example
 * if (stored.fingerprint !== fingerprint) recomputeKeys();
 */
export const fingerprint: string = FINGERPRINT;
