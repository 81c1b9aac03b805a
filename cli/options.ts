import { InvalidArgumentError, Option } from "commander";
import { ExitCode, Failure } from "./failure.ts";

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
  column?: string[];
  field?: string[];
  log?: boolean;
  header?: boolean;
  quotes?: boolean;
  whole?: boolean;
  jobs?: number;
  json?: boolean;
  stats?: boolean;
  groups?: boolean;
  minCount?: number;
  key?: boolean;
}

const COUNT = /^[1-9]\d*$/;

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeatable`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

function names(flags: string, description: string): Option {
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

function single(flags: string, description: string): Option {
  return once(new Option(flags, description));
}

export function counted(flags: string, description: string): Option {
  const option = new Option(flags, description).argParser((text) => {
    if (!COUNT.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 on.");
    return Number(text);
  });
  return once(option);
}

/** The options that commands share. */
export const OPTIONS = {
  preset: single(
    "--preset <NAME>",
    "conservative (the default), recommended, samePage, cache, generic, crawler or stemmer",
  ),
  policy: single("--policy <FILE>", "a policy, as JSON"),
  rules: repeatable("--rules <FILE>", "a rule set on top of the policy's"),
  base: single("--base <URL>", "resolve each link against this page; with --log, the site"),
  input: repeatable("--input <FILE>", "read this file instead of standard input; it may end in .gz"),
  output: single("--output <FILE>", "replace this file once the run has succeeded; it may be an input, or end in .gz"),
  column: names("--column <NAME>", "read CSV or TSV, with URLs in this column").conflicts(["field", "log"]),
  field: names("--field <NAME>", "read JSON Lines, with URLs in this field, such as request.url").conflicts("log"),
  log: new Option("--log", "read an access log of nginx or Apache; needs --base"),
  header: new Option("--no-header", "the table has no header, and --column is a number from 1 on"),
  quotes: new Option("--no-quotes", "the table quotes no cell, so a quote is plain text"),
  whole: new Option("--whole", "each line, cell or field is one URL, whatever spaces or commas it holds"),
  jobs: counted("--jobs <N>", "work on this many threads; by default on each core, if the input is large"),
  json: new Option("--json", "write each whole result as a line of JSON"),
  stats: new Option("--stats", "end with counts on standard error, even where that is no terminal"),
};

export const POLICY_OPTIONS = [OPTIONS.preset, OPTIONS.policy, OPTIONS.rules];
export const INPUT_OPTIONS = (["input", "column", "field", "log", "base", "header", "quotes"] as const).map(
  (name) => OPTIONS[name],
);

export function checkInputOptions({ column, log, base, header, quotes }: Options): void {
  const refuse = (message: string): never => {
    throw new Failure(message, ExitCode.Usage);
  };
  if (log && base === undefined) refuse("--log needs the site's address, as in --base https://example.com");
  if (quotes === false && !column) refuse("--no-quotes needs --column");
  if (header === false && !column?.every((number) => COUNT.test(number))) {
    refuse("--no-header needs --column with a number from 1 on");
  }
}

export function refuseFileOptions(options: Options, url: string): void {
  const name = (["input", "column", "field", "log"] as const).find((option) => options[option] !== undefined);
  if (!name) return;
  throw new Failure(
    `--${name} does not go with a URL argument ("${url}"); give each file as --input FILE`,
    ExitCode.Usage,
  );
}
