// `urlwash report`.
import { encodeUtf8 } from "../bytes.ts";
import { refuseUsage } from "../failure.ts";
import { findInputs } from "../files/input.ts";
import { Output } from "../files/output.ts";
import { checkInputOptions, formatOf, urlNamesOf } from "../formats/index.ts";
import type { Options } from "../options.ts";
import { loadPolicy } from "../policy.ts";
import { AnswerReader } from "../report/answer.ts";
import { Collection } from "../report/collection.ts";
import { observe } from "../report/observations.ts";
import { type Analysis, analyse, type Report } from "../report/report.ts";
import { suggestRules } from "../report/suggestion.ts";
import { tableOf } from "../report/table.ts";
import { countOf, printable, warn } from "../terminal.ts";

const DEFAULT_TOP = 20;

function faultOf(options: Options, isLog: boolean): string | undefined {
  const { response, status, suggest, json } = options;
  if (suggest && json) return "--suggest does not go with --json; the rule set is JSON already";
  if (isLog && (response ?? status))
    return "--log reads the status and size itself, so leave out --response and --status";
  if (response && urlNamesOf(options)?.length !== 1)
    return "--response needs one --column or --field, with the URL that was fetched";
  if (status !== undefined && !response) return "--status needs --response, since a status alone tells no pages apart";
  if (suggest && !isLog && !response) return "--suggest needs responses to judge by, from --log or --response";
  return undefined;
}

function warnOfGaps({ counts: { read, unstored } }: Collection, answers: AnswerReader, hasResponses: boolean): void {
  if (unstored) {
    warn(`${countOf(unstored, "request")} went past the report's limits, so its distinct counts are lower bounds`);
  }
  if (answers.oddStatus) warn(`records whose status is no number, such as "${answers.oddStatus}", are no evidence`);
  if (read && hasResponses && answers.kind === "none") {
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
  const { ruleSet, isCutShort } = suggestRules(analysis);
  if (!ruleSet.rules.length) warn("the evidence supports no rule; the report without --suggest gives the reasons");
  if (isCutShort) warn(`the suggestions stop at ${countOf(ruleSet.rules.length, "rule")}`);
  return JSON.stringify(ruleSet, null, 2).split("\n");
}

export async function writeReport(options: Options): Promise<void> {
  checkInputOptions(options);
  const { logsRequests = false } = formatOf(options);
  const fault = faultOf(options, logsRequests);
  if (fault) refuseUsage(fault);
  const { suggest, json, response, top = DEFAULT_TOP } = options;
  const collection = new Collection(await loadPolicy(options, "conservative"));
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  output.refuseReplacing(inputs, "report writes another kind of file");

  const answers = new AnswerReader();
  await observe(inputs, options, collection, answers);
  warnOfGaps(collection, answers, logsRequests || response !== undefined);
  const analysis = analyse(collection, answers, { isTimed: logsRequests, top });

  const { report } = analysis;
  for (const line of suggest ? suggestionLinesOf(analysis) : json ? jsonLinesOf(report) : tableOf(report, top)) {
    output.write(encodeUtf8(`${printable(line)}\n`));
    if (output.isFull) await output.flush();
  }
  await output.commit();
}
