// Builds dist/. With --quick, the largest cores stand in for the smaller ones, which spares their compilations.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { writeCommand } from "./cli.js";
import { BARE_CORES, buildCore, CORES } from "./cores.js";
import { DECLARATIONS } from "./declarations.js";
import { generateTables } from "./tables.js";

const require = createRequire(import.meta.url);
const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

const cores = {};
for (const [name, core] of Object.entries(CORES)) cores[name] = await buildCore(quick ? CORES.full : core);
for (const [name, core] of Object.entries(BARE_CORES)) cores[name] = await buildCore(quick ? BARE_CORES.bare : core);
await generateTables();

for (const folder of ["dist", DECLARATIONS]) rmSync(folder, { recursive: true, force: true });
const tsc = join(dirname(require.resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc, "--declarationDir", DECLARATIONS], { stdio: "inherit" });
await writeCommand();

// It runs the compiler that tsc has just written.
const { writeEntries } = await import("./entries.js");
await writeEntries(cores);
