// JavaScriptCore is Safari's engine. Debian has its shell as libjavascriptcoregtk-4.0-bin.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { expectedOutcomes, writeCompiledFixtures } from "../support/compiled-fixtures.js";
import { outputOf, scratchDirectory } from "../support/processes.js";

const cwd = scratchDirectory();

test("compiled modules pass the fixtures in jsc", async () => {
  writeCompiledFixtures(cwd);
  const entryPoints = [join(ROOT, "test/embedding/web-apis.js")];
  await build({ entryPoints, outfile: join(cwd, "web-apis.mjs"), bundle: true, logLevel: "error" });
  writeFileSync(
    join(cwd, "print.mjs"),
    'import "./web-apis.mjs"; import { outcomes } from "./fixtures.mjs"; print(outcomes());',
  );
  const output = outputOf(process.env.JSC_PATH ?? "jsc", ["-m", "print.mjs"], { cwd, maxBuffer: 1 << 26 });
  expect(JSON.parse(output)).toEqual(expectedOutcomes());
});
