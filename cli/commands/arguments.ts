// `urlwash`, `key` and `dedupe` on the URLs of the command line.
import { spansOf } from "../../bindings/runtime/spans.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, decodeUtf8, encodeUtf8 } from "../bytes.ts";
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

function hostOf(policy: CompiledPolicy, url: ByteString): string | undefined {
  const spans = spansOf(policy, decodeUtf8(url));
  return spans?.url.slice(spans.hostStart, spans.hostEnd).toLowerCase();
}

/** The target of a wrapper on another host keeps its own scheme. */
function withoutAssumedScheme(policy: CompiledPolicy, { text, values }: UrlRecord, [url]: Value[]): ByteString {
  if (url === undefined || values[0] === text) return url ?? text;
  const isAssumed = url.startsWith(ASSUMED_SCHEME) && hostOf(policy, url) === hostOf(policy, ASSUMED_SCHEME + text);
  return isAssumed ? url.slice(ASSUMED_SCHEME.length) : url;
}

async function write(plan: Plan, records: UrlRecord[], output: Output): Promise<Totals> {
  const answerer = new Answerer(plan);
  const syntax = lineAnswers(plan.options);
  const result = emptyResult();
  const totals = new Totals();
  if (plan.options.groups) {
    const groups = new (await import("./groups.ts")).Groups(answerer);
    groups.take(records, result);
    totals.add(result.counts, answerer.takeRemovedNames());
    await groups.write(syntax, output);
  } else {
    const rewriter = new Rewriter(answerer, { ...syntax, withUrls: withoutAssumedScheme.bind(null, plan.policy) });
    rewriter.take(records, result);
    const rewritten = rewriter.finish(result);
    await output.flush(withoutDuplicates(rewritten));
    totals.add(rewritten.counts, rewritten.removedNames);
  }
  return totals;
}

export async function runOnArguments(plan: Plan, urls: string[]): Promise<Totals> {
  const { task, policy, options } = plan;
  const output = await Output.open(options.output);
  // Someone who names a file as if it were a URL must not get its name in place of its content.
  const file = output.replaces && urls.find(isFile);
  if (file) refuseUsage(`"${file}" is not a URL, so ${output.name} stays as it was; a file is read with --input FILE`);

  const assumesScheme = task === "clean" && !options.json && options.base === undefined;
  const records = urls.map((url) => {
    const text = encodeUtf8(url);
    const value = assumesScheme && lacksOnlyScheme(policy, url) ? ASSUMED_SCHEME + text : text;
    return { text, ending: "\n", values: [value] };
  });
  return output.commitAfter(async () => {
    // The shell has said where each argument ends.
    const totals = await write({ ...plan, options: { ...options, whole: true } }, records, output);
    await output.flush();
    if (totals.counts.invalid < urls.length) return totals;
    throw new Failure(`"${urls[0]}" is not a URL; urlwash explain URL says why, and a file is read with --input FILE`);
  });
}
