import { type Command, Option } from "commander";
import { define, optionsOf } from "../define.ts";
import { OPTIONS, type Options, POLICY_OPTIONS } from "../options.ts";

export interface TextOptions extends Options {
  check?: boolean;
  write?: boolean;
  html?: boolean;
  skipCode?: boolean;
}

export function addTextCommand(program: Command): void {
  const options = [
    new Option("--check", "list the tracked links as file:line:column, and exit 1 if there are any").conflicts("write"),
    new Option("--write", "clean the tracked links of each file in place"),
    new Option("--html", "read HTML or XML, as for a FILE with such an extension"),
    new Option("--skip-code", "leave Markdown's code blocks and spans, and HTML's <pre> and <code>"),
    ...POLICY_OPTIONS,
    OPTIONS.input,
    OPTIONS.output,
    OPTIONS.stats,
  ];
  define(program.command("text"), "Clean the links in prose, Markdown, mail, HTML or any other text.", options, [
    "urlwash text --preset recommended --check --skip-code README.md docs/*.md",
    "urlwash text --preset recommended --write notes.md feed.xml",
    "urlwash text --html < newsletter.html",
  ])
    .argument("[FILE...]", "without any, standard input is read")
    .action(async (files: string[], _, command: Command) => {
      const { runText } = await import("./run.ts");
      await runText(files, optionsOf<TextOptions>(command));
    });
}
