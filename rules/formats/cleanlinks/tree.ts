import type { Replacement } from "./read.ts";

/** A node's `actions`, with the file's own field names. */
export interface FileActions {
  remove?: string[];
  whitelist?: string[];
  redirect?: string[];
  rewrite?: Replacement[];
  whitelist_path?: boolean;
  redirect_path?: boolean;
}

/** CleanLinks' tree as it is built. Its keys come from rules, so they are held in maps. */
export class Tree {
  readonly #children = new Map<string, Tree>();
  readonly #actions = new Map<string, Set<unknown> | true>();

  /** Merges the actions into the node under `keys`. Empty ones make no node. */
  add(keys: readonly string[], actions: FileActions): void {
    const fields = Object.entries(actions).filter(([, value]) => value === true || value?.length);
    if (!fields.length) return;
    const merged = keys.reduce<Tree>((node, key) => node.#child(key), this).#actions;
    for (const [field, value] of fields) {
      const known = merged.get(field);
      if (known instanceof Set) for (const item of value) known.add(item);
      else merged.set(field, value === true || new Set(value));
    }
  }

  #child(key: string): Tree {
    const child = this.#children.get(key) ?? new Tree();
    this.#children.set(key, child);
    return child;
  }

  toJSON(): object {
    const actions = [...this.#actions].map(([field, value]) => [field, value === true || [...value]]);
    const hasActions = actions.length > 0 || !this.#children.size;
    return Object.fromEntries([...(hasActions ? [["actions", Object.fromEntries(actions)]] : []), ...this.#children]);
  }

  toText(): string {
    return `${JSON.stringify(this, null, 2)}\n`;
  }
}
