// A rule's patterns as CleanLinks writes them.
import type { NamePattern, Rewrite, Scope, Unwrap } from "../../types.ts";
import { escapeRegex } from "../regex-syntax.ts";
import { unsupported } from "../skipped.ts";
import type { Replacement } from "./read.ts";
import { toUnicodeRegex, withBothCases } from "./regex-flags.ts";

function regexOfGlob(glob: string, anyRun: string): string {
  return glob.split(/\*+/).map(escapeRegex).join(anyRun);
}

export function regexOfName(name: NamePattern, inBothCases: boolean): string {
  let source: string;
  if (typeof name === "string") source = name.endsWith("*") ? `${escapeRegex(name.slice(0, -1))}.*` : escapeRegex(name);
  else if ("regex" in name) source = toUnicodeRegex(name.regex);
  else return unsupported(`CleanLinks cannot test a value, as ${name.pairRegex} may`);
  return inBothCases ? withBothCases(source) : source;
}

export function keyOfPath(path: NonNullable<Scope["path"]>): string {
  const sources = [path]
    .flat()
    .map((pattern) =>
      typeof pattern === "string"
        ? `^${regexOfGlob(pattern, ".*")}$`.replace(/(?<!\\)\.\*\$$/, "")
        : toUnicodeRegex(pattern.regex),
    );
  const key = sources.join("|");
  // These keys would be read as a level of the host and as the host's own actions.
  return key.startsWith(".") || key === "actions" ? `(?:${key})` : key;
}

export function replacementOf(rewrite: Rewrite): Replacement {
  if (!("removeSegment" in rewrite))
    return { search: rewrite.regex, replace: rewrite.replace, flags: rewrite.flags ?? "" };
  const glob = rewrite.removeSegment;
  if (glob.includes("/")) unsupported(`no segment can match ${glob}`);
  return { search: `/${regexOfGlob(glob, "[^/]*")}${glob.endsWith("*") ? "" : "(?=/|$)"}`, replace: "", flags: "gi" };
}

/** CleanLinks tells a target's form by its start, as an unwrap without further fields does. */
export function checkUnwrap(unwrap: Unwrap): Unwrap {
  const fields = Object.entries(unwrap).filter(
    ([field, value]) => value && field !== "parameter" && field !== "inPath",
  );
  if (fields.length) unsupported(`CleanLinks cannot unwrap with ${fields.map(([field]) => field).join(", ")}`);
  return unwrap;
}
