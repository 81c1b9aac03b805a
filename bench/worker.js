// What cleaning adds to the example Worker in workerd, per request and at a cold start. The baseline is the same
// Worker, bundled with functions that clean nothing in place of urlwash.
// Usage: node bench/worker.js [--requests 2000] [--starts 15]
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { Agent } from "node:http";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { send, startOrigin } from "../test/hosts/support/http.js";
import { bundleWorker, readExampleConfig, startWorker } from "../test/hosts/support/workerd.js";

const NO_CLEANING = `
export const createCleaner = () => ({ cleanHtml: (html) => html });
export const cacheKey = (request) => request.url;
export const cleanRequest = (request) => request;
export const redirectToClean = () => undefined;
export const cleanLocation = (response) => response;
`;
const CLEAN_PATH = "/story?id=7";
const TRACKED_PATH = "/story?utm_source=news&utm_medium=email&id=7&fbclid=IwAR2F4-dbP0l7Mn1IawQQGCINEz7PYXQvwjNwB";
const PAGE = '<p>Some text and <a href="https://example.com/a?id=7&amp;utm_source=site">a link</a>.\n'.repeat(100);
const SCENARIOS = [
  { name: "cache hit", variables: {} },
  { name: "passed to the origin", variables: {}, headers: { cookie: "user=1" } },
  { name: "cache hit, 100 links cleaned", variables: { CLEAN_LINKS: true } },
];

function readCounts() {
  const options = { requests: { type: "string", default: "2000" }, starts: { type: "string", default: "15" } };
  const counts = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!/^[1-9]\d*$/.test(text)) throw new TypeError(`--${name} must be a positive whole number, not ${text}`);
    return [name, Number(text)];
  });
  return Object.fromEntries(counts);
}

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** Medians, with the quartiles of the paired differences to show the noise. */
function printRow(name, [without, withCleaning], digits) {
  const added = withCleaning.map((time, index) => time - without[index]);
  const at = (values, share = 0.5) => quantile(values, share).toFixed(digits);
  console.log(
    `| ${name} | ${at(without)} | ${at(withCleaning)} | ${at(added)} | ${at(added, 0.25)} to ${at(added, 0.75)} |`,
  );
}

/** Takes turns, and swaps who goes first, so that drift falls on both alike. */
async function samplePairs(count, measure) {
  const samples = [[], []];
  for (let round = 0; round < count; round++) {
    for (const index of round % 2 ? [0, 1] : [1, 0]) samples[index].push(await measure(index));
  }
  return samples;
}

async function timeRequest(port, options) {
  const start = performance.now();
  const response = await send(port, TRACKED_PATH, options);
  if (response.status !== 200) throw new Error(`The Worker answered ${response.status}: ${response.text}`);
  return performance.now() - start;
}

async function measureRequests(bundles, origin, { variables, headers }, count) {
  const options = { headers: { "accept-encoding": "identity", ...headers }, agent: new Agent({ keepAlive: true }) };
  const workers = [];
  try {
    for (const bundle of bundles) workers.push(await startWorker(bundle, origin.port, variables));
    const measure = (index) => timeRequest(workers[index].port, options);
    origin.requests.length = 0;
    await samplePairs(Math.max(20, Math.ceil(count / 4)), measure);
    const seen = new Set(origin.requests.splice(0).map(({ url }) => url));
    if (!seen.has(CLEAN_PATH) || !seen.has(TRACKED_PATH)) throw new Error("Exactly one of the Workers must clean");
    const samples = await samplePairs(count, measure);
    if (!headers && origin.requests.length) throw new Error("A request missed the cache");
    return samples;
  } finally {
    options.agent.destroy();
    for (const { miniflare } of workers) await miniflare.dispose();
  }
}

async function timeColdStart(bundle, origin) {
  const start = performance.now();
  const { miniflare, port } = await startWorker(bundle, origin.port);
  try {
    await timeRequest(port, { headers: { cookie: "user=1" } });
    return performance.now() - start;
  } finally {
    await miniflare.dispose();
  }
}

async function writeBaselineConfig(directory) {
  const { name, main, compatibility_date } = readExampleConfig();
  const baseline = join(directory, "no-cleaning.js");
  const config = join(directory, "wrangler.json");
  const alias = { "urlwash/edge": baseline, urlwash: baseline };
  await writeFile(baseline, NO_CLEANING);
  await writeFile(config, JSON.stringify({ name, main, compatibility_date, alias }));
  return config;
}

async function describeSize(bundle) {
  const names = (await readdir(bundle)).filter((name) => /\.(js|wasm)$/.test(name));
  const bytes = Buffer.concat(await Promise.all(names.map((name) => readFile(join(bundle, name)))));
  return `${Math.round(bytes.length / 1024)} KiB (${Math.round(gzipSync(bytes).length / 1024)} KiB gzipped)`;
}

const { requests, starts } = readCounts();
const directory = await mkdtemp(join(tmpdir(), "urlwash-bench-"));
const pageHeaders = { "content-type": "text/html", "cache-control": "max-age=3600" };
const origin = await startOrigin(() => ({ headers: pageHeaders, body: PAGE }));
try {
  const bundles = [join(directory, "without"), join(directory, "with")];
  await bundleWorker(bundles[0], await writeBaselineConfig(directory));
  await bundleWorker(bundles[1]);

  console.log(`${cpus()[0].model}, ${cpus().length} cores. ${requests} requests on loopback, ${starts} starts.`);
  console.log(`Bundle: ${await describeSize(bundles[1])}; without cleaning ${await describeSize(bundles[0])}.\n`);
  console.log("| Median, ms | Without cleaning | With | Added | Quartiles of added |\n| --- | --: | --: | --: | --: |");
  for (const scenario of SCENARIOS) {
    printRow(scenario.name, await measureRequests(bundles, origin, scenario, requests), 3);
  }
  const coldStarts = await samplePairs(starts, (index) => timeColdStart(bundles[index], origin));
  printRow("new workerd process to first response", coldStarts, 0);
} finally {
  origin.close();
  await rm(directory, { recursive: true, force: true });
}
