// `urlwash dedupe --groups`: every record, with the others that have its key.
import { getHeapStatistics } from "node:v8";
import { type ByteString, MEBIBYTE } from "../bytes.ts";
import type { Totals } from "../counts.ts";
import { Failure } from "../failure.ts";
import type { Input } from "../files/input.ts";
import type { Output } from "../files/output.ts";
import type { Group, Syntax, UrlRecord } from "../formats/format.ts";
import { Answerer, jointKey, type Plan } from "../pipeline/answers.ts";
import { type BlockResult, type Consumer, readBlock } from "../pipeline/records.ts";
import { runPipeline } from "../pipeline/run.ts";

/** Near its limit, V8 ends the process and leaves no time for a message. */
const USABLE_HEAP = 0.75;
/** The part of the limit that is for new objects, and holds nothing for long. */
const YOUNG_HEAP_BYTES = 48 * MEBIBYTE;
/** A `Map` holds 2 to the 24. */
const MAX_GROUPS = 16_000_000;
const TOO_MANY =
  "--groups keeps every record, and these do not fit in memory; raise Node's --max-old-space-size, or sort the " +
  "output of urlwash key";

export class Groups implements Consumer {
  readonly #answerer: Answerer;
  /** In order of first appearance. A record without a key is alone. */
  readonly #all: Group[] = [];
  readonly #byKey = new Map<ByteString, Group>();

  constructor(answerer: Answerer) {
    this.#answerer = answerer;
  }

  take(records: UrlRecord[], result: BlockResult): void {
    const keys = this.#answerer.answer(records, result);
    for (const [index, record] of records.entries()) {
      if (!record.values.length || !record.text.trim()) continue;
      const key = jointKey(keys[index]);
      const known = this.#byKey.get(key);
      if (known) {
        known.members.push(record);
        result.counts.duplicates++;
        continue;
      }
      const group = { keys: keys[index], members: [record] };
      this.#all.push(group);
      if (key) this.#byKey.set(key, group);
    }
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    if (used > USABLE_HEAP * (limit - YOUNG_HEAP_BYTES) || this.#byKey.size > MAX_GROUPS) throw new Failure(TOO_MANY);
  }

  async write(syntax: Pick<Syntax, "groupText">, output: Output): Promise<void> {
    const { minCount = 1 } = this.#answerer.plan.options;
    for (const group of this.#all) {
      if (group.members.length >= minCount) output.write(syntax.groupText(group));
      if (output.isFull) await output.flush();
    }
  }
}

export async function groupInputs(plan: Plan, inputs: Input[], output: Output): Promise<Totals> {
  const answerer = new Answerer(plan);
  const groups = new Groups(answerer);
  let writer: Syntax | undefined;
  const totals = await runPipeline(inputs, {
    ...plan,
    output,
    async begin({ syntax }, encoding, isFirstHeader) {
      if (isFirstHeader || !writer) writer = syntax;
      if (!isFirstHeader) return;
      // A table's groups are a table again.
      await output.matchInput(encoding, true);
      output.write(syntax.header?.textFor("groups") ?? "");
    },
    work: (reader, block) => ({ ...readBlock(reader, block, groups), removedNames: answerer.takeRemovedNames() }),
  });
  await groups.write(writer as Syntax, output);
  return totals;
}
