// `urlwash report`: its options. The work is in ../report/, which loads only when the command runs.
import { type Command, Option } from "commander";
import { define, optionsOf } from "../define.ts";
import { counted, INPUT_OPTIONS, type Options, once, POLICY_OPTIONS, repeatable } from "../options.ts";

export interface ReportOptions extends Options {
  response?: string[];
  status?: string;
  suggest?: boolean;
  top?: number;
}

export function addReportCommand(program: Command): void {
  const options = [
    ...POLICY_OPTIONS,
    ...INPUT_OPTIONS,
    new Option("--output <FILE>", "replace this file once the run has succeeded"),
    repeatable("--response <NAME>", "a column or field that describes the response: a hash, ETag, title or size"),
    once(new Option("--status <NAME>", "the column or field with the HTTP status")),
    counted("--top <N>", "how many pages to list, and hosts and parameters in the table; by default 20"),
    new Option("--json", "write the whole report as JSON"),
    new Option("--suggest", "write a rule set, with examples, to review"),
  ];
  define(program.command("report"), "Find the parameters that split a cache or a crawl.", options, [
    "urlwash report --log --base https://example.com --input access.log.gz",
    "urlwash report --column url --response hash --status status --input crawl.csv",
    "urlwash report --log --base https://example.com --suggest < access.log > suggested.json",
  ]).action(async (_, command: Command) => {
    const { writeReport } = await import("../report/command.ts");
    await writeReport(optionsOf(command));
  });
}
