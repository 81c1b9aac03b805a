// The smallest import that serves a policy: a ready-made entry if there is one, and otherwise a compiled module.
import type { PresetName } from "urlwash";
import type { Cleaners } from "./cleaners.ts";

const ENTRIES: Partial<Record<PresetName, string>> = {
  conservative: "urlwash",
  recommended: "urlwash/recommended",
  samePage: "urlwash/same-page",
  cache: "urlwash/edge",
};
const OUTPUT = "urlwash.mjs";

/** `command` is empty where there is nothing to compile. The code tries the policy on `url`. */
export function codeFor({ policy, isPreset }: Cleaners, url: string): { command: string; code: string } {
  const { preset = "conservative" } = policy;
  const entry = isPreset ? ENTRIES[preset] : undefined;
  const source = isPreset ? `--preset ${preset}` : "--policy policy.json";
  const calls = entry === ENTRIES.cache ? ["cacheKey"] : ["cleanUrl", "comparisonKey"];
  const lines = [
    `import { ${calls.join(", ")} } from "${entry ?? `./${OUTPUT}`}";`,
    "",
    // JSON is JavaScript, and with `<` escaped it is safe inside a script element too.
    `const url = ${JSON.stringify(url).replaceAll("<", "\\u003c")};`,
    ...calls.map((call) => `console.log(${call}(url));`),
  ];
  return { command: entry ? "" : `npx --no urlwash compile ${source} --output ${OUTPUT}`, code: lines.join("\n") };
}
