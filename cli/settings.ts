// The policy that `--preset`, `--policy` and `--rules` add up to.
import { type Check, oneOf } from "../bindings/common/check.ts";
import type { CompiledPolicy } from "../bindings/wasm/compiled.ts";
import { compiledOf } from "../compiler/cleaner/compiled.ts";
import { effectivePolicy } from "../compiler/policy/effective.ts";
import { PRESETS } from "../compiler/policy/presets.ts";
import type { Policy, PresetName } from "../compiler/policy/types.ts";
import { validatePolicy } from "../compiler/policy/validate.ts";
import type { RuleSet } from "../rules/types.ts";
import { validateRuleSet } from "../rules/validate.ts";
import { ExitCode, Failure, failureIn, refuseUsage } from "./failure.ts";
import { Input, isSameFile, statsOf } from "./files/input.ts";
import type { Options } from "./options.ts";

/** Reads a policy or a list of rules. Whatever goes wrong is a usage failure that names the file. */
export async function readSettings<T>(path: string, parse: (text: string) => T | Promise<T>): Promise<T> {
  try {
    return await new Input(path).readWhole((bytes) => parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch (error) {
    return refuseUsage((error as Error).message);
  }
}

async function parseJson(text: string): Promise<unknown> {
  // Spaces take the place of comments, so that a fault keeps its line and column.
  const json = (await import("jsonc-parser")).stripComments(text, " ");
  try {
    return JSON.parse(json);
  } catch {
    const { describeJsonFault } = await import("../rules/formats/json-fault.ts");
    throw new Failure(`is not JSON: ${describeJsonFault(json)}`);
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
    return refuseUsage((error as Error).message);
  }
}

function filesOf({ policy, rules = [] }: Options): string[] {
  return policy === undefined ? rules : [policy, ...rules];
}

/** `fallback` is the preset where neither `--preset` nor the policy names one. */
export async function readPolicy(options: Options, fallback?: PresetName): Promise<Policy> {
  const output = options.output === undefined ? undefined : statsOf(options.output);
  if (output?.isFile() && filesOf(options).some((path) => isSameFile(output, statsOf(path)))) {
    refuseUsage(`${options.output}: holds this run's policy or rules, so it cannot be the output too`);
  }
  const policy = options.policy === undefined ? {} : await readJson(options.policy, validatePolicy, "policy");
  const rules = [...(policy.rules ?? [])];
  for (const path of options.rules ?? []) rules.push(await readRuleSet(path));
  const preset = options.preset === undefined ? (policy.preset ?? fallback) : presetNamed(options.preset);
  return { ...policy, rules, preset };
}

/** Some faults show only when the parts are put together, so the message names every file. */
export function blamingFiles<T>(options: Options, make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw filesOf(options).length ? failureIn(filesOf(options).join(", "), error, ExitCode.Usage) : error;
  }
}

/** Not through `createCleaner`, which would load the HTML parser for every command. */
export function compile(policy: Policy, options: Options): CompiledPolicy {
  return blamingFiles(options, () => compiledOf(effectivePolicy(policy)));
}
