import { Option } from "commander";

/** What a run makes of each URL: its clean form, its key, or itself where its key is new. */
export type Task = "clean" | "key" | "unique";

export const LIST_FORMATS = ["cleanlinks", "clearurls", "brave", "removeparam"] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

export interface Options {
  preset?: string;
  policy?: string;
  rules?: string[];
  base?: string;
  input?: string[];
  output?: string;
  column?: string;
  field?: string;
  json?: boolean;
  stats?: boolean;
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeatable`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

/** The options that commands share. */
export const OPTIONS = {
  preset: new Option("--preset <NAME>", "conservative (the default), recommended, cache, generic, crawler or stemmer"),
  policy: new Option("--policy <FILE>", "a policy, as JSON"),
  rules: repeatable("--rules <FILE>", "a rule set on top of the policy's"),
  base: new Option("--base <URL>", "resolve each link against this page"),
  input: repeatable("--input <FILE>", "read this file instead of standard input"),
  output: new Option("--output <FILE>", "replace this file once the run has succeeded; it may be an input"),
  column: new Option("--column <NAME>", "read CSV or TSV, with the URLs in this column").conflicts(["field", "json"]),
  field: new Option("--field <NAME>", "read JSON Lines, with the URLs in this field").conflicts("json"),
  json: new Option("--json", "write each whole result as a line of JSON"),
  stats: new Option("--stats", "end with counts on standard error, even where that is no terminal"),
};

export const POLICY_OPTIONS = [OPTIONS.preset, OPTIONS.policy, OPTIONS.rules];
