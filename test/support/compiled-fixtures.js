// The shared fixtures on compiled modules, as files that a runtime loads with no bundler and no package.json.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import { ROOT } from "../../scripts/tools.js";
import { compile } from "./compile.js";

const URL_CALLS = ["clean", "cleanUrl", "comparisonKey", "equivalent", "deduplicate", "group"];
export const DOCUMENT_CALLS = ["cleanText", "cleanHtml", "findLinks"];

export const FIXTURE_GROUPS = readdirSync(join(ROOT, "test/fixtures")).flatMap((file) =>
  JSON.parse(readFileSync(join(ROOT, "test/fixtures", file), "utf8")),
);

/** One for each policy, and another where it has cases on documents, so that the small cores get their turn. */
const MODULES = new Map();
for (const { policy = {}, call: usualCall, cases } of FIXTURE_GROUPS) {
  for (const { call = usualCall, args, expect } of cases) {
    const documents = DOCUMENT_CALLS.includes(call);
    if (!documents && !URL_CALLS.includes(call)) continue;
    const name = JSON.stringify([policy, documents]);
    if (!MODULES.has(name)) MODULES.set(name, { policy, documents, cases: [] });
    MODULES.get(name).cases.push({ call, args, expect });
  }
}

/** What `outcomes` gives, once it is parsed. */
export function expectedOutcomes() {
  return Array.from(MODULES.values(), ({ policy, cases }) => ({
    fingerprint: createCleaner(policy).fingerprint,
    results: cases.map(({ args, expect }) => [args, expect]),
  }));
}

/** Writes the modules, and fixtures.mjs, whose `outcomes()` runs every case and gives JSON. */
export function writeCompiledFixtures(directory, target = "module") {
  mkdirSync(directory, { recursive: true });
  copyFileSync(join(ROOT, "test/support/run-case.js"), join(directory, "run-case.mjs"));
  const modules = [...MODULES.values()];
  for (const [index, { policy, documents }] of modules.entries()) {
    const { module, wasm } = compile(policy, { target, documents, coreFile: `${index}.wasm` });
    writeFileSync(join(directory, `${index}.mjs`), module);
    if (wasm) writeFileSync(join(directory, `${index}.wasm`), wasm);
  }
  writeFileSync(
    join(directory, "fixtures.mjs"),
    `import { runCase } from "./run-case.mjs";
    ${modules.map((_, index) => `import * as module${index} from "./${index}.mjs";`).join("\n")}
    const CASES = JSON.parse(${JSON.stringify(JSON.stringify(modules.map(({ cases }) => cases)))});
    export const outcomes = () =>
      JSON.stringify([${modules.map((_, index) => `module${index}`)}].map((module, index) => ({
        fingerprint: module.fingerprint,
        results: CASES[index].map((fixture) => [fixture.args, runCase(module, {}, fixture)]),
      })));`,
  );
}
