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
  options: Option[];
  examples: string[];
  /** For a command that has `--preset`. */
  defaultPreset?: PresetName;
}

function define(command: Command, { description, options, examples, defaultPreset }: Definition): Command {
  for (const option of options) command.addOption(option);
  const presets = Object.entries(PRESET_USES).map(([name, use]) => `  ${name.padEnd(14)}${use}\n`);
  const presetHelp = defaultPreset ? `\nPresets (the default is ${defaultPreset}):\n${presets.join("")}` : "";
  return command.description(description).addHelpText("after", `${presetHelp}\nExamples:\n  ${examples.join("\n  ")}`);
}

/** The shared options belong to the program, wherever they stand. */
function optionsOf<Own = unknown>(command: Command): Options & Own {
  return command.optsWithGlobals<Options & Own>();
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

function takeUrls(command: Command, task: Task): void {
  command.argument("[URL...]", "without any, the input is read, a URL a line").action(async (urls: string[]) => {
    await (await import("./commands/urls.ts")).runTask(task, urls, optionsOf(command));
  });
}

function addKey(program: Command): void {
  const key = define(program.command("key"), {
    description: "Write each URL's comparison key.",
    options: [...URL_OPTIONS, new Option("--fingerprint", "write the policy's fingerprint, to store beside its keys")],
    examples: [
      "urlwash key 'https://Example.com/a/?b=2&a=1#top'",
      "urlwash key --column url --input export.csv --output keyed.csv",
      "urlwash key --log --base https://example.com --input access.log.gz",
    ],
    defaultPreset: "conservative",
  });
  takeUrls(key, "key");
}

function addDedupe(program: Command): void {
  const dedupe = define(program.command("dedupe"), {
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
  });
  takeUrls(dedupe, "dedupe");
}

function addExplain(program: Command): void {
  const key = new Option("--key", "show how the key came about as well");
  define(program.command("explain"), {
    description: "Show what changes a URL, and why.",
    options: [...POLICY_OPTIONS, ...INPUT_OPTIONS, output, json, key],
    examples: [
      "urlwash explain 'https://youtu.be/abc?si=share&t=95'",
      "urlwash explain --preset samePage --key 'https://m.youtube.com/shorts/aB3dE5fG7hI'",
      "urlwash explain --json < links.txt",
    ],
    defaultPreset: "recommended",
  })
    .argument("[URL]", "without one, each URL of the input")
    .action(async (url: string | undefined, _, command: Command) => {
      await (await import("./commands/explain.ts")).explainUrls(url, optionsOf(command));
    });
}

function addText(program: Command): void {
  define(program.command("text"), {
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
  })
    .argument("[PATH...]", "files, or with --check or --write directories; without any, standard input is read")
    .action(async (paths: string[], _, command: Command) => {
      await (await import("./commands/text.ts")).runText(paths, optionsOf(command));
    });
}

function addReport(program: Command): void {
  define(program.command("report"), {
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
  }).action(async (_, command: Command) => {
    await (await import("./commands/report.ts")).writeReport(optionsOf(command));
  });
}

function addRules(program: Command): void {
  const rules = program.command("rules").description("Import, export and test rule sets.").helpCommand(false);
  const from = once(new Option("--from <FORMAT>", "the list's format").choices(LIST_FORMATS).makeOptionMandatory());
  define(rules.command("import <FILE>"), {
    description: "Make a rule set of another tool's list.",
    options: [from, output],
    examples: ["urlwash rules import --from clearurls data.min.json --output clearurls.json"],
  }).action(async (file: string, own, command: Command) => {
    await (await import("./commands/rule-lists.ts")).importRules(file, own.from, optionsOf(command));
  });
  define(rules.command("export <FILE>"), {
    description: "Write a rule set as a CleanLinks list.",
    options: [output],
    examples: ["urlwash rules export mine.json --output cleanlinks.json"],
  }).action(async (file: string, _, command: Command) => {
    await (await import("./commands/rule-lists.ts")).exportRules(file, optionsOf(command));
  });
  define(rules.command("test <FILE>"), {
    description: "Run the examples in a rule set.",
    options: POLICY_OPTIONS,
    examples: ["urlwash rules test mine.json"],
    defaultPreset: "conservative",
  }).action(async (file: string, _, command: Command) => {
    await (await import("./commands/rule-examples.ts")).testRules(file, optionsOf(command));
  });
}

function addCompile(program: Command): void {
  const target = new Option(
    "--target <TARGET>",
    "module (the default) holds its core; workerd has it in a .wasm file beside it; wasm is WebAssembly alone",
  );
  define(program.command("compile"), {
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
  }).action(async (_, command: Command) => {
    await (await import("./commands/compile.ts")).compile(optionsOf(command));
  });
}

export function createProgram(): Command {
  const program = new Command("urlwash")
    .usage("[options] [URL...]\n       urlwash <command> [options]")
    .helpOption("--help", "show this help")
    .helpCommand(false)
    .configureOutput({ outputError: (message) => warn(message.replace("error: ", "").trim().replaceAll("\n", " ")) })
    .exitOverride()
    .hook("preAction", refuseStrayOptions);
  define(program, {
    description: "Remove the tracking from URLs and leave every other byte as it is.",
    options: URL_OPTIONS,
    examples: [
      "urlwash 'https://example.com/a?id=7&utm_source=mail'",
      "urlwash < links.txt",
      "urlwash --column url --input export.csv --output export.csv",
      "urlwash dedupe --help",
    ],
    defaultPreset: "recommended",
  }).version(VERSION, "--version", "show the version");
  takeUrls(program, "clean");
  for (const add of [addKey, addDedupe, addExplain, addText, addReport, addRules, addCompile]) add(program);
  return program;
}
