// The commands. Each imports its code when it runs, so that none pays for another's start-up.
import { Command, Option } from "commander";
import type { PresetName } from "../compiler/policy/types.ts";
import { VERSION } from "../generated/versions.ts";
import { refuseUsage } from "./failure.ts";
import { FORMAT_OPTIONS } from "./formats/index.ts";
import { counted, LIST_FORMATS, OPTIONS, type Options, once, repeatable, single, type Task } from "./options.ts";
import { warn } from "./terminal.ts";

const POLICY_OPTIONS = [OPTIONS.preset, OPTIONS.policy, OPTIONS.rules];
const INPUT_OPTIONS = [OPTIONS.input, ...FORMAT_OPTIONS, OPTIONS.base];
const { output, whole, jobs, json, stats } = OPTIONS;
const URL_OPTIONS = [...POLICY_OPTIONS, ...INPUT_OPTIONS, output, whole, jobs, json, stats];

const PRESET_USES: Record<PresetName, string> = {
  recommended: "for sharing: removes known trackers, and undoes redirect wrappers",
  conservative: "for keys that you store: removes only utm_* and seven click ids",
  samePage: "for finding duplicates: one key for each address of a page",
  cache: "for a cache's keys: removes only what no server reads",
  generic: "for normalizing a URL of any scheme; removes no tracker",
  crawler: "for a crawl: generic, and sorts pairs and drops index pages and fragments",
  stemmer: "for partial URLs: adds a scheme and a host; removes no tracker",
};

interface Definition {
  description: string;
  options?: Option[];
  argument?: [name: string, description: string];
  examples?: string[];
  /** For a command that has `--preset`. */
  defaultPreset?: PresetName;
  run?: (args: string[], options: Options) => Promise<void>;
  commands?: Record<string, Definition>;
}

const URLS: Definition["argument"] = ["[URL...]", "without any, the input is read, a URL a line"];
const from = new Option("--from <FORMAT>", "the list's format");
const target = new Option(
  "--target <TARGET>",
  "module (the default) holds its core; workerd has it in a .wasm file beside it; wasm is WebAssembly alone",
);

function runTask(task: Task): Definition["run"] {
  return async (urls, options) => (await import("./commands/urls.ts")).runTask(task, urls, options);
}

const RULES_COMMANDS: Record<string, Definition> = {
  "import <FILE>": {
    description: "Make a rule set of another tool's list.",
    options: [once(from.choices(LIST_FORMATS).makeOptionMandatory()), output],
    examples: ["urlwash rules import --from clearurls data.min.json --output clearurls.json"],
    run: async ([file], options) => (await import("./commands/rule-lists.ts")).importRules(file, options),
  },
  "export <FILE>": {
    description: "Write a rule set as a CleanLinks list.",
    options: [output],
    examples: ["urlwash rules export mine.json --output cleanlinks.json"],
    run: async ([file], options) => (await import("./commands/rule-lists.ts")).exportRules(file, options),
  },
  "test <FILE>": {
    description: "Run the examples in a rule set.",
    options: POLICY_OPTIONS,
    examples: ["urlwash rules test mine.json"],
    defaultPreset: "conservative",
    run: async ([file], options) => (await import("./commands/rule-examples.ts")).testRules(file, options),
  },
};

const COMMANDS: Record<string, Definition> = {
  key: {
    description: "Write each URL's comparison key.",
    options: [...URL_OPTIONS, new Option("--fingerprint", "write the policy's fingerprint, to store beside its keys")],
    examples: [
      "urlwash key 'https://Example.com/a/?b=2&a=1#top'",
      "urlwash key --column url --input export.csv --output keyed.csv",
      "urlwash key --log --base https://example.com --input access.log.gz",
    ],
    defaultPreset: "conservative",
    argument: URLS,
    run: runTask("key"),
  },
  dedupe: {
    description: "Keep the first original of each key.",
    options: [
      ...URL_OPTIONS,
      new Option("--groups", "drop nothing, and show each key with its count and its members"),
      counted("--min-count <N>", "show only the groups with this many members or more"),
    ],
    examples: [
      "urlwash dedupe --input monday.txt --input tuesday.txt --output links.txt",
      "urlwash dedupe --preset crawler --field url < pages.jsonl",
      "urlwash dedupe --preset samePage --groups --min-count 2 --bookmarks --input bookmarks.html",
    ],
    defaultPreset: "conservative",
    argument: URLS,
    run: runTask("dedupe"),
  },
  explain: {
    description: "Show what changes a URL, and why.",
    options: [
      ...POLICY_OPTIONS,
      ...INPUT_OPTIONS,
      output,
      json,
      new Option("--key", "show how the key came about as well"),
    ],
    examples: [
      "urlwash explain 'https://youtu.be/abc?si=share&t=95'",
      "urlwash explain --preset samePage --key 'https://m.youtube.com/shorts/aB3dE5fG7hI'",
      "urlwash explain --json < links.txt",
    ],
    defaultPreset: "recommended",
    argument: ["[URL]", "without one, each URL of the input"],
    run: async ([url], options) => (await import("./commands/explain.ts")).explainUrls(url, options),
  },
  text: {
    description: "Clean the links in Markdown, HTML or other text, or check a repository.",
    options: [
      new Option("--check", "list the tracked links as file:line:column, and exit 1 if there are any").conflicts(
        "write",
      ),
      new Option("--write", "clean the tracked links of each file in place"),
      new Option("--html", "read HTML or XML, whatever the file's name"),
      new Option("--plain", "read Markdown, and a named file of an unknown format, as plain text").conflicts("html"),
      new Option("--skip-code", "read plain text as Markdown, and leave HTML's <pre> and <code>"),
      new Option("--json", "with --check or --write, list each tracked link as a line of JSON"),
      ...[...POLICY_OPTIONS, OPTIONS.input, output, stats],
    ],
    examples: ["urlwash text --check .", "urlwash text --write docs feed.xml", "urlwash text --html < newsletter.html"],
    defaultPreset: "recommended",
    argument: ["[PATH...]", "files, or with --check or --write directories; without any, standard input is read"],
    run: async (paths, options) => (await import("./commands/text.ts")).runText(paths, options),
  },
  report: {
    description: "Find the parameters that split a cache or a crawl.",
    options: [
      ...POLICY_OPTIONS,
      ...INPUT_OPTIONS,
      new Option("--output <FILE>", "replace this file once the run has succeeded"),
      repeatable("--response <NAME>", "a column or field that describes the response: a hash, ETag, title or size"),
      single("--status <NAME>", "the column or field with the HTTP status"),
      counted("--top <N>", "how many pages to list, and hosts and parameters in the table; by default 20"),
      new Option("--json", "write the whole report as JSON"),
      new Option("--suggest", "write a rule set, with examples, to review"),
    ],
    examples: [
      "urlwash report --log --base https://example.com --input access.log.gz",
      "urlwash report --column url --response hash --status status --input crawl.csv",
      "urlwash report --log --base https://example.com --suggest < access.log > suggested.json",
    ],
    defaultPreset: "conservative",
    run: async (_, options) => (await import("./commands/report.ts")).writeReport(options),
  },
  rules: { description: "Import, export and test rule sets.", commands: RULES_COMMANDS },
  compile: {
    description: "Make a module of a policy, which imports nothing.",
    options: [
      ...POLICY_OPTIONS,
      new Option("--output <FILE>", "the file to write; a module's declarations go beside it"),
      once(target.choices(["module", "workerd", "wasm"])),
      new Option("--documents", "add cleanText, cleanHtml and findLinks"),
    ],
    examples: [
      "urlwash compile --policy policy.json --output src/urlwash.js",
      "urlwash compile --preset cache --rules mine.json --target workerd --output src/urlwash.js",
      "urlwash compile --preset samePage --target wasm --output keys.wasm",
    ],
    defaultPreset: "conservative",
    run: async (_, options) => (await import("./commands/compile.ts")).compile(options),
  },
};

const PROGRAM: Definition = {
  description: "Remove the tracking from URLs and leave every other byte as it is.",
  options: URL_OPTIONS,
  examples: [
    "urlwash 'https://example.com/a?id=7&utm_source=mail'",
    "urlwash < links.txt",
    "urlwash --column url --input export.csv --output export.csv",
    "urlwash dedupe --help",
  ],
  defaultPreset: "recommended",
  argument: URLS,
  run: runTask("clean"),
  commands: COMMANDS,
};

function define(command: Command, definition: Definition): Command {
  const { description, options = [], argument, examples, defaultPreset, run, commands = {} } = definition;
  const presets = Object.entries(PRESET_USES).map(([name, use]) => `  ${name.padEnd(14)}${use}\n`);
  const presetHelp = defaultPreset ? `\nPresets (the default is ${defaultPreset}):\n${presets.join("")}` : "";
  command.description(description).helpCommand(false);
  for (const option of options) command.addOption(option);
  if (argument) command.argument(...argument);
  if (examples) command.addHelpText("after", `${presetHelp}\nExamples:\n  ${examples.join("\n  ")}`);
  // The shared options belong to the program, wherever they stand.
  if (run) command.action(() => run(command.args, command.optsWithGlobals()));
  for (const [name, inner] of Object.entries(commands)) define(command.command(name), inner);
  return command;
}

/** The program takes its options also from a command that has no use for them. */
function refuseStrayOptions(program: Command, command: Command): void {
  const stray = URL_OPTIONS.find(
    (option) =>
      program.getOptionValueSource(option.attributeName()) === "cli" &&
      !command.options.some(({ long }) => long === option.long),
  );
  if (stray) refuseUsage(`${stray.long} does not go with the ${command.name()} command`);
}

export function createProgram(): Command {
  const program = new Command("urlwash")
    .usage("[options] [URL...]\n       urlwash <command> [options]")
    .helpOption("--help", "show this help")
    .configureOutput({ outputError: (message) => warn(message.replace("error: ", "").trim().replaceAll("\n", " ")) })
    .exitOverride()
    .hook("preAction", refuseStrayOptions);
  return define(program, PROGRAM).version(VERSION, "--version", "show the version");
}
