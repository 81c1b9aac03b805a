// Where the build finds something in the source by its name, a name that is gone must stop it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkPatterns, turnOff } from "../../scripts/compile-core.js";
import { buildCore } from "../../scripts/cores.js";
import { outputOf } from "../support/processes.js";

test("a feature that is not there cannot be turned off", () => {
  const features = readFileSync(new URL("../../assembly/features.ts", import.meta.url), "utf8");
  expect(turnOff(["HAS_RULES"], features)).toContain("HAS_RULES = false");
  expect(() => turnOff(["HAS_RULE"], features)).toThrow("has no HAS_RULE");
});

test("a file that the core does not import cannot be substituted", async () => {
  await expect(buildCore({ substitutes: { "assembly/gone.ts": "assembly/imports.ts" } })).rejects.toThrow("gone.ts");
});

test("a pattern for functions that are not to be inlined must match one", () => {
  expect(() => checkPatterns(["*/marks/seek*", "*/gone"], ["assembly/marks/seekEnd"])).toThrow(/^\*\/gone /);
});

test.each(["urlwash", "urlwash/recommended", "urlwash/same-page"])(
  "a swapped core is the one that %s runs",
  (entry) => {
    const script = `import { swapCore } from "./scripts/swap-core.js";
    swapCore(Buffer.from("no core"));
    await import("${entry}").then(({ cleanUrl }) => cleanUrl("https://a.example/?a")).catch(({ name }) => console.log(name));`;
    expect(outputOf(process.execPath, ["--input-type=module", "-e", script])).toBe("CompileError\n");
  },
);
