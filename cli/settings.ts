// The policy that `--preset`, `--policy` and `--rules` add up to.

import { type Check, oneOf } from "../bindings/common/check.ts";
import { resolve } from "../bindings/runtime/resolve.ts";
import type { CompiledPolicy } from "../bindings/wasm/compiled.ts";
import { compiledOf } from "../compiler/cleaner/compiled.ts";
import { effectivePolicy } from "../compiler/policy/effective.ts";
import { PRESETS } from "../compiler/policy/presets.ts";
import type { Policy, PresetName } from "../compiler/policy/types.ts";
import { validatePolicy } from "../compiler/policy/validate.ts";
import type { RuleSet } from "../rules/types.ts";
import { validateRuleSet } from "../rules/validate.ts";
import { MEBIBYTE } from "./bytes.ts";
import { ExitCode, Failure, failureIn } from "./failure.ts";
import { Input } from "./input.ts";
import type { Options } from "./options.ts";

const MAX_FILE_BYTES = 16 * MEBIBYTE;
const TOO_LARGE = "is over 16 MiB, the limit for a policy or a list of rules";

function usageFailure(error: unknown): Failure {
  return new Failure((error as Error).message, ExitCode.Usage);
}

async function readLimited(input: Input): Promise<Buffer> {
  if (input.stats.size > MAX_FILE_BYTES) throw new Failure(TOO_LARGE);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of input.chunks()) {
    // A pipe has no size to ask for.
    length += chunk.length;
    if (length > MAX_FILE_BYTES) throw new Failure(TOO_LARGE);
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}

/** Reads a policy or a list of rules. Whatever goes wrong is a usage failure that names the file. */
export async function readSettings<T>(path: string, parse: (text: string) => T | Promise<T>): Promise<T> {
  let input: Input | undefined;
  try {
    input = new Input(path);
    return await parse(new TextDecoder("utf-8", { fatal: true }).decode(await readLimited(input)));
  } catch (error) {
    throw input ? failureIn(input.name, error, ExitCode.Usage) : usageFailure(error);
  }
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const { describeJsonFault } = await import("../rules/formats/json-fault.ts");
    throw new Failure(`is not JSON: ${describeJsonFault(text)}`);
  }
}

function readJson<T>(path: string, check: Check<T>, field: string): Promise<T> {
  return readSettings(path, async (text) => check(await parseJson(text), field));
}

export function readRuleSet(path: string): Promise<RuleSet> {
  return readJson(path, validateRuleSet, "ruleSet");
}

function presetNamed(name: string): PresetName {
  try {
    return oneOf(Object.keys(PRESETS) as PresetName[])(name, "--preset");
  } catch (error) {
    throw usageFailure(error);
  }
}

export async function readPolicy(options: Options): Promise<Policy> {
  const policy = options.policy === undefined ? {} : await readJson(options.policy, validatePolicy, "policy");
  const rules = [...(policy.rules ?? [])];
  for (const path of options.rules ?? []) rules.push(await readRuleSet(path));
  return { ...policy, rules, preset: options.preset === undefined ? policy.preset : presetNamed(options.preset) };
}

/** Some faults show only when the parts are put together, so the message names every file. */
export function blamingFiles<T>({ policy: path, rules = [] }: Options, make: () => T): T {
  try {
    return make();
  } catch (error) {
    const files = path === undefined ? rules : [path, ...rules];
    throw files.length ? failureIn(files.join(", "), error, ExitCode.Usage) : error;
  }
}

/** Not through `createCleaner`, which would load the HTML parser for every command. */
export function compile(policy: Policy, options: Options): CompiledPolicy {
  return blamingFiles(options, () => compiledOf(effectivePolicy(policy)));
}

export async function loadPolicy(options: Options): Promise<CompiledPolicy> {
  return compile(await readPolicy(options), options);
}

export function checkBase(policy: CompiledPolicy, { base }: Options): void {
  const [error] = base === undefined ? [] : resolve(policy, "", base).validationErrors;
  if (error) throw new Failure(`--base: ${error.message}`, ExitCode.Usage);
}
