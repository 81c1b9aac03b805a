// `npm run bench`. docs/performance.md has the method and the figures.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { Option, program } from "commander";
import { readInputs } from "./inputs.js";
import { RUNTIMES } from "./runtimes.js";

/**
 * @typedef {object} Setup
 * @property {import("./inputs.js").Input[]} inputs
 * @property {import("urlwash").RuleSet[]} ruleSets
 * @property {typeof RUNTIMES} runtimes
 * @property {string} [chart]
 */

const SUITES = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".js"));

program
  .name("npm run bench --")
  .argument("[files...]", "URLs, one a line; without any, a seeded synthetic mix")
  .addOption(new Option("--suite <names...>").choices(SUITES).default(["calls"]))
  .addOption(
    new Option("--runtime <names...>", "for calls, same-page, release and start; by default all").choices(
      Object.keys(RUNTIMES),
    ),
  )
  .option("--rules <files...>", "rule sets, such as imported lists, for calls and hostile", [])
  .option("--chart <file>", "draw the first runtime's calls on the first file as SVG")
  .parse();

const { suite: suites, runtime = Object.keys(RUNTIMES), rules, chart } = program.opts();
const setup = {
  inputs: readInputs(program.args),
  ruleSets: rules.map((file) => JSON.parse(readFileSync(file, "utf8"))),
  runtimes: Object.fromEntries(runtime.map((name) => [name, RUNTIMES[name]])),
  chart,
};
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const suite of suites) await (await import(`./suites/${suite}.js`)).run(setup);
