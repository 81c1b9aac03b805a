import { InvalidArgumentError, Option } from "commander";

/** What a run makes of each URL: its clean form, its key, or itself where its key is new. */
export type Task = "clean" | "key" | "dedupe";

export const LIST_FORMATS = ["cleanlinks", "clearurls", "brave", "removeparam"] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

/** Each format adds its own. */
export interface Options {
  preset?: string;
  policy?: string;
  rules?: string[];
  base?: string;
  input?: string[];
  output?: string;
  whole?: boolean;
  jobs?: number;
  json?: boolean;
  stats?: boolean;
  /** Of `dedupe`. */
  groups?: boolean;
  minCount?: number;
  /** Of `key`. */
  fingerprint?: boolean;
  /** Of `explain`. */
  key?: boolean;
  /** Of `text`. */
  check?: boolean;
  write?: boolean;
  html?: boolean;
  plain?: boolean;
  skipCode?: boolean;
  /** Of `report`. */
  response?: string[];
  status?: string;
  suggest?: boolean;
  top?: number;
  /** Of `rules import`, which requires it. */
  from?: ListFormat;
}

export const COUNT = /^[1-9]\d*$/;

export function repeatable(flags: string, description: string): Option {
  const option = new Option(flags, `${description}; repeatable`);
  return option.argParser((value, earlier: string[] = []) => [...earlier, value]);
}

/** As `repeatable`, but a name that is given again counts once. */
export function names(flags: string, description: string): Option {
  return repeatable(flags, description).argParser((name, earlier: string[] = []) => [...new Set([...earlier, name])]);
}

/** A second value is refused: if the last won, the first would be ignored in silence. */
export function once(option: Option): Option {
  const parse = option.parseArg?.bind(option) ?? ((value: string) => value);
  return option.argParser((text, earlier: unknown) => {
    const value = parse(text, earlier);
    if (earlier !== undefined && earlier !== value) throw new InvalidArgumentError("It can be given only once.");
    return value;
  });
}

export function single(flags: string, description: string): Option {
  return once(new Option(flags, description));
}

export function counted(flags: string, description: string): Option {
  const option = new Option(flags, description).argParser((text) => {
    if (!COUNT.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 on.");
    return Number(text);
  });
  return once(option);
}

/** The options that commands share, but for those of the formats. */
export const OPTIONS = {
  preset: single("--preset <NAME>", "one of the presets below"),
  policy: single("--policy <FILE>", "a policy, as JSON that may have comments"),
  rules: repeatable("--rules <FILE>", "a rule set on top of the policy's"),
  base: single("--base <URL>", "resolve each link against this page; with --log, the site"),
  input: repeatable("--input <FILE>", "read this file instead of standard input; it may end in .gz"),
  output: single("--output <FILE>", "replace this file once the run has succeeded; it may be an input, or end in .gz"),
  whole: new Option("--whole", "each line, cell or field is one URL, whatever spaces or commas it holds"),
  jobs: counted("--jobs <N>", "work on this many threads; by default on each core, if the input is large"),
  json: new Option("--json", "write each whole result as a line of JSON"),
  stats: new Option("--stats", "end with counts on standard error, even where that is no terminal"),
};
