// `npm run fuzz -- [--seconds N] [--seed N]`. A finding prints its input and the options that replay it.
import { parseArgs } from "node:util";
import { buildCore } from "../scripts/cores.js";
import { swapCore } from "../scripts/swap-core.js";
import { Random } from "../test/support/random.js";

const MAX_FINDINGS = 10;

const options = { seconds: { type: "string", default: "30" }, seed: { type: "string", default: "1" } };
const { values } = parseArgs({ options });
const [seconds, firstSeed] = [Number(values.seconds), Number(values.seed)];
if (!(seconds >= 0) || !Number.isInteger(firstSeed)) throw new TypeError("--seconds and --seed take numbers");

// The debug core has assertions and guard bytes.
swapCore(await buildCore({ target: "debug" }));
const { ROUNDS } = await import("./rounds.js");
const deadline = performance.now() + seconds * 1000;
let seed = firstSeed;
let inputs = 0;
let findings = 0;

/** @param {object} input @param {() => unknown} check */
function attempt(input, check) {
  inputs++;
  const report = (error) => {
    if (++findings > MAX_FINDINGS) return;
    console.error(`\n--seed ${seed} --seconds 0\n${JSON.stringify(input)}\n${error.stack}`);
    if ("actual" in error) console.error(JSON.stringify({ actual: error.actual, expected: error.expected }));
  };
  try {
    return check()?.catch?.(report);
  } catch (error) {
    report(error);
  }
}

// Each round has a seed of its own, so that it can be replayed alone.
do {
  const random = new Random(seed);
  await random.pick(ROUNDS)(random, attempt);
  seed++;
} while (performance.now() < deadline && findings < MAX_FINDINGS);

console.log(`${inputs} inputs in seeds ${firstSeed} to ${seed - 1}: ${findings} findings`);
process.exitCode = findings ? 1 : 0;
