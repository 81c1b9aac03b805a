// Flattens CleanLinks' tree: a key that starts with "." is a level of the host, and any other but "actions" a path.
import { boolean, entriesOf, listOf, string } from "../../../bindings/common/check.ts";
import { childPath, Fields } from "../fields.ts";

/** More labels than a host can have. */
const MAX_LEVELS = 128;

export interface Replacement {
  search: string;
  replace: string;
  flags: string;
}

export interface Actions {
  remove: string[];
  whitelist: string[];
  redirect: string[];
  rewrite: Replacement[];
  whitelistPath: boolean;
  redirectPath: boolean;
  allowJs: boolean;
}

export interface Entry extends Actions {
  /** The JSON path of the actions. */
  place: string;
  /** From the public suffix on. */
  levels: string[];
  pathRegex?: string;
}

function readReplacement(value: unknown, place: string): Replacement {
  const fields = new Fields(value, place);
  return {
    search: fields.required("search", string),
    replace: fields.required("replace", string),
    flags: fields.optional("flags", string) ?? "",
  };
}

function readActions(value: unknown, place: string): Actions & { place: string } {
  const fields = new Fields(value, place);
  return {
    place,
    remove: fields.strings("remove"),
    whitelist: fields.strings("whitelist"),
    redirect: fields.strings("redirect"),
    rewrite: fields.optional("rewrite", listOf(readReplacement)) ?? [],
    whitelistPath: fields.optional("whitelist_path", boolean) ?? false,
    redirectPath: fields.optional("redirect_path", boolean) ?? false,
    allowJs: fields.optional("allow_js", boolean) ?? false,
  };
}

function readNode(node: unknown, place: string, levels: string[], entries: Entry[]): void {
  if (levels.length > MAX_LEVELS) throw new TypeError(`${place} is more than ${MAX_LEVELS} levels deep`);
  const own = new Fields(node, place).optional("actions", readActions);
  if (own) entries.push({ ...own, levels });
  for (const [key, child] of entriesOf(node, place)) {
    if (key.startsWith(".")) readNode(child, childPath(place, key), [...levels, key], entries);
    else if (key !== "actions") {
      const actions = new Fields(child, childPath(place, key)).optional("actions", readActions);
      if (actions) entries.push({ ...actions, levels, pathRegex: key });
    }
  }
}

export function readEntries(json: unknown, place: string): Entry[] {
  const entries: Entry[] = [];
  readNode(json, place, [], entries);
  if (!entries.length) throw new TypeError(`nothing in ${place} has "actions"`);
  return entries;
}
