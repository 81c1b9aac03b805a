import { type Change, type Explanation, explain } from "../../compiler/cleaner/explain.ts";
import { encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { findInputs, refuseReplacing } from "../inputs.ts";
import { checkInputOptions, type Options, refuseFileOptions } from "../options.ts";
import { Output } from "../output.ts";
import { reportInvalid } from "../progress.ts";
import { absolute, readRecords } from "../records/read.ts";
import { checkBase, loadPolicy } from "../settings.ts";
import { type Paint, painterFor, printable } from "../terminal.ts";
import { Totals } from "../totals.ts";

const LABEL_WIDTH = "normalize  ".length;
/** Keeps the delimiters, so that the pieces join to the URL again. */
const AROUND_PAIRS = /([?&#])/;

function labelled(label: string, text: string): string {
  return `${label.padEnd(LABEL_WIDTH)}${text}\n`;
}

/** The original with its removed pairs painted. Those of an unwrapped target show in their own steps. */
function paintRemovals({ originalUrl, changes }: Explanation, paint: Paint): string {
  const unwrap = changes.findIndex(({ step }) => step === "unwrap");
  const own = unwrap < 0 ? changes : changes.slice(0, unwrap);
  const removed = new Set(own.filter(({ step }) => step === "remove").map(({ before }) => before));
  const pieces = originalUrl.split(AROUND_PAIRS);
  return pieces.map((piece) => (removed.has(piece.trimEnd()) ? paint("removed", piece) : printable(piece))).join("");
}

function describeChange({ step, source, before, after }: Change, paint: Paint): string {
  const replacement = step === "remove" ? "" : ` -> ${paint("added", after || "(nothing)")}`;
  return labelled(step, `${paint("removed", before || "(nothing)")}${replacement}  ${paint("faint", `(${source})`)}`);
}

function describe(explanation: Explanation & { isValid: true }, paint: Paint): string {
  return [
    labelled("original", paintRemovals(explanation, paint)),
    ...explanation.changes.map((change) => describeChange(change, paint)),
    labelled("clean", printable(explanation.cleanUrl)),
    ...(explanation.keyChanges ?? []).map((change) => describeChange(change, paint)),
    labelled("key", printable(explanation.comparisonKey)),
    ...explanation.warnings.map(({ code, message }) =>
      labelled("warning", `${message}  ${paint("faint", `(${code})`)}`),
    ),
  ].join("");
}

function textOf(explanation: Explanation, { json }: Options, paint: Paint): string {
  if (json) return `${printable(JSON.stringify(explanation))}\n`;
  if (explanation.isValid) return describe(explanation, paint);
  const [{ code, message }] = explanation.validationErrors;
  const reason = `${message}  ${paint("faint", `(${code})`)}`;
  return labelled("original", printable(explanation.originalUrl)) + labelled("invalid", reason);
}

export async function explainUrls(url: string | undefined, options: Options): Promise<void> {
  if (url !== undefined) refuseFileOptions(options, url);
  checkInputOptions(options);
  const policy = await loadPolicy(options);
  checkBase(policy, options);
  const output = await Output.open(options.output);
  const paint = output.isTerminal ? painterFor(process.stdout) : (_: string, text: string) => printable(text);
  const explained = (text: string): Explanation => explain(policy, text, { key: options.key });

  if (url !== undefined) {
    const explanation = explained(absolute(url, options.base));
    const [error] = explanation.validationErrors;
    if (options.json || !error) output.write(encodeUtf8(textOf(explanation, options, paint)));
    // After a failure, `--output` stays as it was.
    await (error ? output.flush() : output.commit());
    if (error) throw new Failure(`"${url}": ${error.message} (${error.code})`);
    return;
  }
  refuseReplacing(findInputs(options.input), output, "explain");
  const totals = new Totals();
  for await (const records of readRecords(options, [], output)) {
    for (const record of records) {
      const explanation = explained(record.url ?? "");
      const gap = totals.counts.read++ && !options.json ? "\n" : "";
      if (!explanation.isValid) totals.counts.invalid++;
      output.write(encodeUtf8(gap + textOf(explanation, options, paint)));
      if (output.isFull) await output.flush();
    }
    await output.flush();
  }
  await output.commit();
  reportInvalid(totals);
}
