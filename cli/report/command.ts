import { createCleaner, internalsOf } from "../../compiler/cleaner/cleaner.ts";
import { encodeUtf8 } from "../bytes.ts";
import type { ReportOptions } from "../commands/report.ts";
import { ExitCode, Failure } from "../failure.ts";
import { findInputs, refuseReplacing } from "../inputs.ts";
import { Output } from "../output.ts";
import { blamingFiles, checkBase, readPolicy } from "../settings.ts";
import { countOf, printable, warn, withCommas } from "../terminal.ts";
import { AnswerReader } from "./answer.ts";
import { Collection } from "./collection.ts";
import { observe } from "./observations.ts";
import { type Analysis, analyse, type Report } from "./report.ts";
import { MAX_SUGGESTIONS, suggestRules } from "./suggestion.ts";
import { tableOf } from "./table.ts";

const DEFAULT_TOP = 20;

function faultOf({ log, column, field, response, status, suggest, json }: ReportOptions): string | undefined {
  const places = column ?? field ?? [];
  if (suggest && json) return "--suggest does not go with --json; the rule set is JSON already";
  if (log && (response ?? status))
    return "--log reads the status and size itself, so leave out --response and --status";
  if (response && places.length !== 1) return "--response needs one --column or --field, with the URL that was fetched";
  if (status !== undefined && !response) return "--status needs --response, since a status alone tells no pages apart";
  if (suggest && !(log ?? response)) return "--suggest needs responses to judge by, from --log or --response";
  return undefined;
}

function checkInput(
  { counts: { read, invalid, unstored } }: Collection,
  answers: AnswerReader,
  options: ReportOptions,
): void {
  if (read && invalid === read)
    throw new Failure("no record holds a valid URL; see --log, --column, --field and --base");
  if (unstored) {
    warn(`${countOf(unstored, "request")} went past the report's limits, so its distinct counts are lower bounds`);
  }
  if (answers.oddStatus) warn(`records whose status is no number, such as "${answers.oddStatus}", are no evidence`);
  if (read && (options.log ?? options.response) && answers.kind === "none") {
    warn("no record describes a response with status 200, so there are no verdicts");
  }
}

/** An entry a line, so that the whole is never one string. */
function* jsonLinesOf({ parameters, pages, ...totals }: Report): Generator<string> {
  yield "{";
  for (const [name, value] of Object.entries(totals)) yield `  "${name}": ${JSON.stringify(value)},`;
  for (const [name, entries] of Object.entries({ parameters, pages })) {
    yield `  "${name}": [`;
    for (const entry of entries) yield `    ${JSON.stringify(entry)}${entry === entries.at(-1) ? "" : ","}`;
    yield entries === pages ? "  ]" : "  ],";
  }
  yield "}";
}

function suggestionLinesOf(analysis: Analysis): string[] {
  const ruleSet = suggestRules(analysis);
  if (!ruleSet.rules.length) warn("the evidence supports no rule; the report without --suggest gives the reasons");
  if (ruleSet.rules.length === MAX_SUGGESTIONS) warn(`the suggestions stop at ${withCommas(MAX_SUGGESTIONS)} rules`);
  return JSON.stringify(ruleSet, null, 2).split("\n");
}

export async function writeReport(options: ReportOptions): Promise<void> {
  const fault = faultOf(options);
  if (fault) throw new Failure(fault, ExitCode.Usage);
  const { suggest, json, top = DEFAULT_TOP } = options;
  const policy = await readPolicy(options);
  const cleaner = blamingFiles(options, () => createCleaner(policy));
  checkBase(internalsOf(cleaner).compiled, options);
  const output = await Output.open(options.output);
  refuseReplacing(findInputs(options.input), output, "report");

  const collection = new Collection(cleaner);
  const answers = new AnswerReader();
  await observe(options, collection, answers);
  checkInput(collection, answers, options);
  const analysis = analyse(collection, cleaner, answers, { isTimed: Boolean(options.log), top });

  const { report } = analysis;
  for (const line of suggest ? suggestionLinesOf(analysis) : json ? jsonLinesOf(report) : tableOf(report, top)) {
    output.write(encodeUtf8(`${printable(line)}\n`));
    if (output.isFull) await output.flush();
  }
  await output.commit();
}
