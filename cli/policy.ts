import { readFileSync } from "node:fs";
import { resolve } from "../bindings/runtime/resolve.ts";
import type { CompiledPolicy } from "../bindings/wasm/compiled.ts";
import { PRESETS } from "../compiler/policy/presets.ts";
import type { PresetName } from "../compiler/policy/types.ts";
import { refuseUsage } from "./failure.ts";
import type { Options } from "./options.ts";

/** A policy file means the same as it does to the library, so by default `defaultPreset` holds only without one. */
export async function loadPolicy(
  options: Options,
  defaultPreset: PresetName,
  usesDefault = options.policy === undefined,
): Promise<CompiledPolicy> {
  const { preset = defaultPreset, policy, rules, base } = options;
  let compiled: CompiledPolicy;
  if (policy === undefined && !rules && Object.hasOwn(PRESETS, preset)) {
    // scripts/cli.js has compiled it, since loading the compiler would take longer than a short run.
    compiled = JSON.parse(readFileSync(new URL(`presets/${preset}.json`, import.meta.url), "utf8"));
  } else {
    const { compile, readPolicy } = await import("./settings.ts");
    compiled = compile(await readPolicy(options, usesDefault ? defaultPreset : undefined), options);
  }
  const [error] = base === undefined ? [] : resolve(compiled, "", base).validationErrors;
  return error ? refuseUsage(`--base: ${error.message}`) : compiled;
}
