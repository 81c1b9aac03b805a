import { PolicyField } from "../../assembly/layout.ts";
import { refuse } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { urlInForm } from "./calls.ts";

/**
 * The items that share a key.
 *
 * @example
 * const duplicates = cleaner.group(bookmarks, (bookmark) => bookmark.url).filter(({ items }) => items.length > 1);
 */
export interface Group<Item> {
  /** `null` for an item without a valid URL, which is alone in its group. */
  key: string | null;
  items: Item[];
}

/** Groups strings as they are, and anything else by the URL that `toUrl` finds in it. */
export interface GroupCall {
  (items: Iterable<string>): Group<string>[];
  <Item>(items: Iterable<Item>, toUrl: (item: Item) => string | null | undefined): Group<Item>[];
}

export function group<Item>(policy: CompiledPolicy, items: Iterable<Item>, toUrl?: unknown): Group<Item>[] {
  if (typeof items !== "object" || typeof items?.[Symbol.iterator] !== "function") {
    refuse("items", "an array or another iterable", items);
  }
  // `map` passes an index.
  const reader = typeof toUrl === "number" ? undefined : toUrl;
  if (reader !== undefined && typeof reader !== "function") refuse("toUrl", "a function", reader);
  const groups: Group<Item>[] = [];
  const byKey = new Map<string | null, Group<Item>>();
  for (const item of items) {
    // A record may lack its URL, as a folder among bookmarks does.
    const url: unknown = reader ? (reader(item) ?? "") : item;
    if (typeof url !== "string") refuse(reader ? "what toUrl returns" : "without toUrl, each item", "a string", url);
    const key = urlInForm(policy, url, PolicyField.KeyForm);
    const known = byKey.get(key);
    if (known) known.items.push(item);
    else {
      const first = { key, items: [item] };
      groups.push(first);
      if (key !== null) byKey.set(key, first);
    }
  }
  return groups;
}
