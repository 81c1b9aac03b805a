// `urlwash`, `key` and `dedupe` on files and pipes.
import type { Totals } from "../counts.ts";
import { refuseUsage } from "../failure.ts";
import { findInputs, type Input, totalSize } from "../files/input.ts";
import { Output } from "../files/output.ts";
import { formatOf } from "../formats/index.ts";
import { Answerer, type Plan } from "../pipeline/answers.ts";
import { WorkerPool } from "../pipeline/pool.ts";
import { OverlongResult } from "../pipeline/results.ts";
import { type Rewritten, rewriteBlock, withoutDuplicates } from "../pipeline/rewriter.ts";
import { runPipeline } from "../pipeline/run.ts";

async function rewriteInputs(plan: Plan, inputs: Input[], output: Output): Promise<Totals> {
  const { task, options } = plan;
  const pool = new WorkerPool(plan, totalSize(inputs));
  const answerer = new Answerer(plan);
  const overlongResult = new OverlongResult();
  try {
    return await runPipeline<Rewritten>(inputs, {
      ...plan,
      output,
      async begin({ format, syntax }, encoding, isFirstHeader) {
        if (format.isDocument && inputs.length > 1) {
          refuseUsage("is a whole document, so no other input can be joined to it; give each a run of its own");
        }
        if (!options.json) await output.matchInput(encoding, format.keepsByteOrderMark ?? false);
        if (isFirstHeader) output.write(syntax.header?.textFor(task) ?? "");
      },
      work: (reader, block, buffers) => rewriteBlock(answerer, reader, block, buffers.take()),
      offer: ({ opening }, block, buffers) => pool.offer(opening, block, buffers),
      capacity: () => pool.capacity,
      async take(rewritten, buffers) {
        await output.flush(withoutDuplicates(rewritten));
        buffers.release(rewritten.text);
      },
      passOverlong(text, ending) {
        if (options.json) output.write(overlongResult.partOf(text, ending !== undefined));
        else if (task !== "key") output.write(text);
        if (ending !== undefined) output.write(ending || (options.json ? "\n" : ""));
        return output.flush();
      },
    });
  } finally {
    pool.stop();
  }
}

export async function runOnInputs(plan: Plan): Promise<Totals> {
  const { task, options } = plan;
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  const otherKind = options.groups ? "--groups" : options.json && "--json";
  const objection = otherKind
    ? `${otherKind} writes another kind of file`
    : formatOf(options).objectionToReplacing?.(task, options);
  if (objection) output.refuseReplacing(inputs, objection);
  const run = options.groups ? (await import("./groups.ts")).groupInputs : rewriteInputs;
  return output.commitAfter(() => run(plan, inputs, output));
}
