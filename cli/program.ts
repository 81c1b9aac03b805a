// The commands. Each imports its code when it runs, so that none pays for another's start-up.
import { Command, Option } from "commander";
import { VERSION } from "../generated/versions.ts";
import { addReportCommand } from "./commands/report.ts";
import { define, optionsOf } from "./define.ts";
import { ExitCode, Failure } from "./failure.ts";
import {
  counted,
  INPUT_OPTIONS,
  LIST_FORMATS,
  type ListFormat,
  OPTIONS,
  once,
  POLICY_OPTIONS,
  type Task,
} from "./options.ts";
import { warn } from "./terminal.ts";
import { addTextCommand } from "./text/command.ts";

const ALL_OPTIONS = Object.values(OPTIONS);

function takeUrls(command: Command, task: Task): void {
  command.argument("[URL...]", "without any, the input is read, a URL a line").action(async (urls: string[]) => {
    const { washUrls } = await import("./commands/urls.ts");
    await washUrls(task, urls, optionsOf(command));
  });
}

/** The program takes its options wherever they stand, also from a command that has no use for them. */
function refuseStrayOptions(program: Command, command: Command): void {
  const stray = ALL_OPTIONS.find(
    (option) =>
      program.getOptionValueSource(option.attributeName()) === "cli" &&
      !command.options.some(({ long }) => long === option.long),
  );
  if (stray) throw new Failure(`${stray.long} does not go with the ${command.name()} command`, ExitCode.Usage);
}

function addUrlCommands(program: Command): void {
  const key = define(program.command("key"), "Write each URL's comparison key.", ALL_OPTIONS, [
    "urlwash key 'https://Example.com/a/?b=2&a=1#top'",
    "urlwash key --column url --input export.csv --output keyed.csv",
    "urlwash key --log --base https://example.com --input access.log.gz",
  ]);
  takeUrls(key, "key");
  const dedupe = define(program.command("dedupe"), "Keep the first original of each key.", ALL_OPTIONS, [
    "urlwash dedupe --input monday.txt --input tuesday.txt --output links.txt",
    "urlwash dedupe --preset crawler --field url < pages.jsonl",
    "urlwash dedupe --preset samePage --groups --min-count 2 --input bookmarks.txt",
  ])
    .option("--groups", "drop nothing, and show each key with its count and its members")
    .addOption(counted("--min-count <N>", "show only the groups with this many members or more"));
  takeUrls(dedupe, "unique");
}

function addExplain(program: Command): void {
  const examples = [
    "urlwash explain --preset recommended 'https://youtu.be/abc?si=share&t=95'",
    "urlwash explain --preset samePage --key 'https://m.youtube.com/shorts/aB3dE5fG7hI'",
    "urlwash explain --json < links.txt",
  ];
  const options = [...POLICY_OPTIONS, ...INPUT_OPTIONS, OPTIONS.output, OPTIONS.json];
  define(program.command("explain"), "Show what changes a URL, and why.", options, examples)
    .argument("[URL]", "without one, each URL of the input")
    .option("--key", "show how the key came about as well")
    .action(async (url: string | undefined, _, command: Command) => {
      const { explainUrls } = await import("./commands/explain.ts");
      await explainUrls(url, optionsOf(command));
    });
}

function addRules(program: Command): void {
  const rules = program.command("rules").description("Import, export and test rule sets.").helpCommand(false);
  const from = once(new Option("--from <FORMAT>", "the list's format").choices(LIST_FORMATS).makeOptionMandatory());
  define(
    rules.command("import"),
    "Make a rule set of another tool's list.",
    [from, OPTIONS.output],
    ["urlwash rules import --from clearurls data.min.json --output clearurls.json"],
  )
    .argument("<FILE>")
    .action(async (file: string, own: { from: ListFormat }, command: Command) => {
      const { importRules } = await import("./commands/rule-lists.ts");
      await importRules(file, own.from, optionsOf(command));
    });
  define(
    rules.command("export"),
    "Write a rule set as a CleanLinks list.",
    [OPTIONS.output],
    ["urlwash rules export mine.json --output cleanlinks.json"],
  )
    .argument("<FILE>")
    .action(async (file: string, _, command: Command) => {
      const { exportRules } = await import("./commands/rule-lists.ts");
      await exportRules(file, optionsOf(command));
    });
  define(rules.command("test"), "Run the examples in a rule set.", POLICY_OPTIONS, ["urlwash rules test mine.json"])
    .argument("<FILE>")
    .action(async (file: string, _, command: Command) => {
      const { testRules } = await import("./commands/rule-examples.ts");
      await testRules(file, optionsOf(command));
    });
}

function addCompile(program: Command): void {
  const target = new Option(
    "--target <TARGET>",
    "module (the default) holds its core; workerd has it in a .wasm file beside it; wasm is WebAssembly alone",
  );
  const options = [
    ...POLICY_OPTIONS,
    new Option("--output <FILE>", "the file to write; a module's declarations go beside it"),
    once(target.choices(["module", "workerd", "wasm"])),
    new Option("--documents", "add cleanText, cleanHtml and findLinks"),
  ];
  define(program.command("compile"), "Make a module of a policy, which imports nothing.", options, [
    "urlwash compile --policy policy.json --output src/urlwash.js",
    "urlwash compile --preset cache --rules mine.json --target workerd --output src/urlwash.js",
    "urlwash compile --preset samePage --target wasm --output keys.wasm",
  ]).action(async (_, command: Command) => {
    const { compile } = await import("./commands/compile.ts");
    await compile(optionsOf(command));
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
  define(program, "Remove the tracking from URLs and leave every other byte as it is.", ALL_OPTIONS, [
    "urlwash 'https://example.com/a?id=7&utm_source=mail'",
    "urlwash --preset recommended < links.txt",
    "urlwash --column url --input export.csv --output export.csv",
    "urlwash dedupe --help",
  ]).version(VERSION, "--version", "show the version");
  takeUrls(program, "clean");
  addUrlCommands(program);
  addExplain(program);
  addTextCommand(program);
  addReportCommand(program);
  addRules(program);
  addCompile(program);
  return program;
}
