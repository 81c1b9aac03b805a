// `urlwash`, `key` and `dedupe` on the URLs of the command line.
import { seedKeySet } from "../../bindings/bulk/key-set.ts";
import { spansOf } from "../../bindings/runtime/spans.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { type ByteString, encodeUtf8 } from "../bytes.ts";
import { Totals } from "../counts.ts";
import { Failure, refuseUsage } from "../failure.ts";
import { statsOf } from "../files/input.ts";
import { Output } from "../files/output.ts";
import type { UrlRecord, Value } from "../formats/format.ts";
import { lineAnswers } from "../formats/shared.ts";
import { Answerer, type Plan } from "../pipeline/answers.ts";
import { emptyResult } from "../pipeline/records.ts";
import { Rewriter, withoutDuplicates } from "../pipeline/rewriter.ts";

const ASSUMED_SCHEME = "https://";

function isFile(path: string): boolean {
  return statsOf(path)?.isFile() ?? false;
}

/** Whether it is a link as an address bar shows it, such as `www.example.com` or `example.com/a`. */
function lacksOnlyScheme(policy: CompiledPolicy, text: string): boolean {
  const spans = spansOf(policy, text) ? null : spansOf(policy, ASSUMED_SCHEME + text);
  if (spans?.hostStart !== ASSUMED_SCHEME.length) return false;
  const host = spans.url.slice(spans.hostStart, spans.hostEnd);
  return /[^.]\.[^.]/.test(host) && (spans.pathStart < spans.end || /^www\./i.test(host)) && !isFile(text);
}

/** The target of a wrapper keeps its own scheme. */
function withoutAssumedScheme({ text, values }: UrlRecord, [url]: Value[]): ByteString {
  if (url === undefined || values[0] === text) return url ?? text;
  const [host] = text.toLowerCase().split(/[/?#]/, 1);
  return url.toLowerCase().startsWith(ASSUMED_SCHEME + host) ? url.slice(ASSUMED_SCHEME.length) : url;
}

async function write(policy: CompiledPolicy, plan: Plan, records: UrlRecord[], output: Output): Promise<Totals> {
  const totals = new Totals();
  const syntax = lineAnswers(plan.options);
  if (plan.options.groups) {
    const answerer = new Answerer(policy, plan);
    const groups = new (await import("./groups.ts")).Groups(answerer);
    const result = emptyResult();
    groups.take(records, result);
    totals.add(result.counts, answerer.takeRemovedNames());
    await groups.write(syntax, output, plan.options.minCount);
  } else {
    if (plan.task === "dedupe") seedKeySet(sharedEngine());
    const result = new Rewriter(policy, plan).rewriteRecords({ ...syntax, withUrls: withoutAssumedScheme }, records);
    await output.flush(withoutDuplicates(result));
    totals.add(result.counts, result.removedNames);
  }
  return totals;
}

export async function runOnArguments(policy: CompiledPolicy, plan: Plan, urls: string[]): Promise<Totals> {
  const { task, options } = plan;
  const output = await Output.open(options.output);
  // Someone who names a file as if it were a URL must not get its name in place of its content.
  const file = output.replaces && urls.find(isFile);
  if (file) refuseUsage(`"${file}" is not a URL, so ${output.name} stays as it was; a file is read with --input FILE`);

  const assumesScheme = task === "clean" && !options.json && options.base === undefined;
  const records = urls.map((url) => {
    const text = encodeUtf8(url);
    return {
      text,
      ending: "\n",
      values: [assumesScheme && lacksOnlyScheme(policy, url) ? ASSUMED_SCHEME + text : text],
    };
  });
  try {
    // The shell has said where each argument ends.
    const totals = await write(policy, { ...plan, options: { ...options, whole: true } }, records, output);
    await output.flush();
    if (totals.counts.invalid === urls.length) {
      throw new Failure(
        `"${urls[0]}" is not a URL; urlwash explain URL says why, and a file is read with --input FILE`,
      );
    }
    await output.commit();
    return totals;
  } finally {
    output.discard();
  }
}
