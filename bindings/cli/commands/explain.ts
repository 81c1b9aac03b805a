import { type Change, type Explanation, explain } from "../../cleaner/explain.ts";
import { Failure } from "../failure.ts";
import type { Options } from "../options.ts";
import { writeAll } from "../output.ts";
import { loadPolicy } from "../settings.ts";
import { type Paint, painterFor, printable } from "../terminal.ts";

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
    labelled("key", printable(explanation.comparisonKey)),
    ...explanation.warnings.map(({ code, message }) =>
      labelled("warning", `${message}  ${paint("faint", `(${code})`)}`),
    ),
  ].join("");
}

export async function explainUrl(url: string, options: Options): Promise<void> {
  const explanation = explain(await loadPolicy(options), url);
  if (options.json) await writeAll(`${printable(JSON.stringify(explanation))}\n`);
  else if (explanation.isValid) await writeAll(describe(explanation, painterFor(process.stdout)));
  const [error] = explanation.validationErrors;
  if (error) throw new Failure(`"${url}": ${error.message} (${error.code})`);
}
