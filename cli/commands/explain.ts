import { spansOf, type UrlSpans } from "../../bindings/runtime/spans.ts";
import { type Change, type Explanation, explain } from "../../compiler/cleaner/explain.ts";
import { encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { findInputs } from "../files/input.ts";
import { Output } from "../files/output.ts";
import { checkInputOptions } from "../formats/index.ts";
import type { Options } from "../options.ts";
import { readBlock } from "../pipeline/records.ts";
import { runPipeline } from "../pipeline/run.ts";
import { absolute, urlConsumer } from "../pipeline/urls.ts";
import { loadPolicy } from "../policy.ts";
import { type Paint, painterFor, printable } from "../terminal.ts";

const LABEL_WIDTH = "normalize  ".length;

function labelled(label: string, text: string): string {
  return `${label.padEnd(LABEL_WIDTH)}${text}\n`;
}

/** The original with its removed pairs painted. Those of an unwrapped target show in their own steps. */
function paintRemovals(url: string, spans: UrlSpans | null, paint: Paint): string {
  let painted = "";
  let done = 0;
  for (const { start, end, removedBy } of spans?.url === url ? spans.pairs : []) {
    if (!removedBy || start < done) continue;
    painted += printable(url.slice(done, start)) + paint("removed", url.slice(start, end));
    done = end;
  }
  return painted + printable(url.slice(done));
}

function describe(explanation: Explanation, spans: UrlSpans | null, paint: Paint): string {
  const withSource = (text: string, source: string): string => `${text}  ${paint("faint", `(${source})`)}`;
  const describeChange = ({ step, source, before, after }: Change): string => {
    const replacement = step === "remove" ? "" : ` -> ${paint("added", after || "(nothing)")}`;
    return labelled(step, withSource(paint("removed", before || "(nothing)") + replacement, source));
  };
  const original = labelled("original", paintRemovals(explanation.originalUrl, spans, paint));
  if (!explanation.isValid) {
    const [{ code, message }] = explanation.validationErrors;
    return original + labelled("invalid", withSource(message, code));
  }
  return [
    original,
    ...explanation.changes.map(describeChange),
    labelled("clean", printable(explanation.cleanUrl)),
    ...(explanation.keyChanges ?? []).map(describeChange),
    labelled("key", printable(explanation.comparisonKey)),
    ...explanation.warnings.map(({ code, message }) => labelled("warning", withSource(message, code))),
  ].join("");
}

export async function explainUrls(url: string | undefined, options: Options): Promise<void> {
  checkInputOptions(options, url);
  const policy = await loadPolicy(options, "recommended");
  const output = await Output.open(options.output, { escapes: true });
  const paint = output.isTerminal ? painterFor(process.stdout) : (_: string, text: string) => printable(text);
  const explained = (text: string): Explanation => explain(policy, text, { key: options.key });
  const textOf = (explanation: Explanation): string => {
    if (options.json) return `${printable(JSON.stringify(explanation))}\n`;
    return describe(explanation, output.isTerminal ? spansOf(policy, explanation.originalUrl) : null, paint);
  };

  if (url !== undefined) {
    const explanation = explained(absolute(url, options.base));
    const [error] = explanation.validationErrors;
    if (options.json || !error) output.write(encodeUtf8(textOf(explanation)));
    // After a failure, `--output` stays as it was.
    await (error ? output.flush() : output.commit());
    if (error) throw new Failure(`"${url}": ${error.message} (${error.code})`);
    return;
  }
  const inputs = findInputs(options.input);
  output.refuseReplacing(inputs, "explain writes another kind of file");
  let gap = "";
  const visit = (text = ""): boolean => {
    const explanation = explained(text);
    output.write(encodeUtf8(gap + textOf(explanation)));
    if (!options.json) gap = "\n";
    return explanation.isValid;
  };
  const totals = await runPipeline(inputs, {
    policy,
    options,
    output,
    work: (reader, block) => readBlock(reader, block, { ...urlConsumer(reader, visit), isFull: () => output.isFull }),
    take: () => output.flush(),
  });
  await output.commit();
  totals.reportInvalid();
}
