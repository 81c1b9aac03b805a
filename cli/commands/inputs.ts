// `urlwash`, `key` and `dedupe` on files and pipes.
import { seedKeySet } from "../../bindings/bulk/key-set.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import type { Totals } from "../counts.ts";
import { refuseUsage } from "../failure.ts";
import { findInputs, type Input, totalSize } from "../files/input.ts";
import { Output } from "../files/output.ts";
import { formatOf } from "../formats/index.ts";
import type { Plan } from "../pipeline/answers.ts";
import { WorkerPool } from "../pipeline/pool.ts";
import { OverlongResult } from "../pipeline/results.ts";
import { Rewriter, type Rewritten, withoutDuplicates } from "../pipeline/rewriter.ts";
import { runPipeline } from "../pipeline/run.ts";

async function rewriteInputs(policy: CompiledPolicy, plan: Plan, inputs: Input[], output: Output): Promise<Totals> {
  const { task, options } = plan;
  const pool = new WorkerPool({ policy, plan }, totalSize(inputs));
  const rewriter = new Rewriter(policy, plan);
  const overlongResult = new OverlongResult();
  try {
    if (task === "dedupe") seedKeySet(sharedEngine());
    return await runPipeline<Rewritten>(inputs, options, {
      output,
      async begin({ format, syntax }, encoding, isFirstHeader) {
        if (format.isDocument && inputs.length > 1) {
          refuseUsage("is a whole document, so no other input can be joined to it; give each a run of its own");
        }
        if (!options.json) await output.matchInput(encoding, format.keepsByteOrderMark ?? false);
        if (isFirstHeader) output.write(syntax.header?.textFor(task) ?? "");
      },
      work: (reader, block, buffers) => rewriter.rewriteBlock(reader, block, buffers.take()),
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

export async function runOnInputs(policy: CompiledPolicy, plan: Plan): Promise<Totals> {
  const { task, options } = plan;
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  const otherKind = options.groups ? "--groups" : options.json && "--json";
  const objection = otherKind
    ? `${otherKind} writes another kind of file`
    : formatOf(options).objectionToReplacing?.(task, options);
  if (objection) output.refuseReplacing(inputs, objection);
  try {
    const run = options.groups ? (await import("./groups.ts")).groupInputs : rewriteInputs;
    const totals = await run(policy, plan, inputs, output);
    await output.commit();
    return totals;
  } finally {
    output.discard();
  }
}
