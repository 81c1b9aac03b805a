// What the three ways of running `urlwash text` share.
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { BYTE_ORDER_MARK } from "../bytes.ts";
import type { Input } from "../input.ts";
import type { Output } from "../output.ts";
import type { Totals } from "../totals.ts";
import type { TextOptions } from "./command.ts";
import { type Format, type Settings, type Step, stepsOf } from "./steps.ts";

const MARKUP_NAME = /\.(?:[sx]?html?|xml|rss|atom|opml|svg)(?:\.gz)?$/i;

export interface Run {
  policy: CompiledPolicy;
  options: TextOptions;
  tally: Totals;
}

export function formatOf({ html, skipCode }: TextOptions, name = ""): Format {
  if (html || MARKUP_NAME.test(name)) return "html";
  return skipCode ? "markdown" : "text";
}

/** Writes the cleaned input, and yields each step once that is out. */
export async function* copy(
  input: Input,
  settings: Settings,
  output: Output,
  keepsMark: boolean,
): AsyncGenerator<Step> {
  let owesMark = keepsMark;
  for await (const step of stepsOf(input, settings)) {
    if (owesMark && input.hasByteOrderMark) output.write(BYTE_ORDER_MARK);
    owesMark = false;
    output.write(step.text);
    await output.flush();
    yield step;
  }
}
