// What cleaning adds to the example Worker in workerd, per request and at a cold start. The baseline is the same
// Worker, bundled with functions that clean nothing in place of urlwash. The cold start is also that of the last
// release's Worker, over a baseline of its own.
// Usage: node bench/worker.js [--requests 2000] [--starts 41]
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { Agent } from "node:http";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { unstable_readConfig as readConfig } from "wrangler";
import { ROOT } from "../scripts/tools.js";
import { send, startOrigin } from "../test/hosts/support/http.js";
import { bundleWorker, LEAN_MAIN, startWorker } from "../test/hosts/support/workerd.js";
import { builtRelease, RELEASE } from "./release.js";

const NO_CLEANING = `
export const createCleaner = () => ({ cleanHtml: (html) => html });
export const cacheKey = (request) => request.url;
export const cleanRequest = (request) => new Request(request);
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
  const options = { requests: { type: "string", default: "2000" }, starts: { type: "string", default: "41" } };
  const counts = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!/^[1-9]\d*$/.test(text)) throw new TypeError(`--${name} must be a positive whole number, not ${text}`);
    return [name, Number(text)];
  });
  return Object.fromEntries(counts);
}

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

function addedOf([without, withCleaning]) {
  return withCleaning.map((time, index) => time - without[index]);
}

/** Medians, with the quartiles of the paired differences to show the noise. */
function printRow(name, [without, withCleaning], digits) {
  const added = addedOf([without, withCleaning]);
  const at = (values, share = 0.5) => quantile(values, share).toFixed(digits);
  console.log(
    `| ${name} | ${at(without)} | ${at(withCleaning)} | ${at(added)} | ${at(added, 0.25)} to ${at(added, 0.75)} |`,
  );
}

/** Takes turns, and reverses the order in each round, so that drift falls on all alike. */
async function sampleInTurn(contenders, count, measure) {
  const samples = contenders.map(() => []);
  const order = [...contenders.keys()];
  for (let round = 0; round < count; round++) {
    for (const index of order.reverse()) samples[index].push(await measure(contenders[index]));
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
    const measure = ({ port }) => timeRequest(port, options);
    origin.requests.length = 0;
    await sampleInTurn(workers, Math.max(20, Math.ceil(count / 4)), measure);
    const seen = new Set(origin.requests.splice(0).map(({ url }) => url));
    if (!seen.has(CLEAN_PATH) || !seen.has(TRACKED_PATH)) throw new Error("Exactly one of the Workers must clean");
    const samples = await sampleInTurn(workers, count, measure);
    if (!headers && origin.requests.length) throw new Error("A request missed the cache");
    return samples;
  } finally {
    options.agent.destroy();
    for (const { miniflare } of workers) await miniflare.dispose();
  }
}

async function timeColdStart({ bundle, variables }, origin) {
  const start = performance.now();
  const { miniflare, port } = await startWorker(bundle, origin.port, variables);
  try {
    await timeRequest(port, { headers: { cookie: "user=1" } });
    return performance.now() - start;
  } finally {
    await miniflare.dispose();
  }
}

/** Bundles the Worker of the checkout at `root`, without and with cleaning. */
async function bundlePair(root, directory) {
  const ownConfig = join(root, "examples/worker/wrangler.jsonc");
  const { name, main, compatibility_date } = readConfig({ config: ownConfig });
  const baseline = `${directory}-no-cleaning.js`;
  const baselineConfig = `${directory}-wrangler.json`;
  const alias = { "urlwash/edge": baseline, urlwash: baseline };
  await writeFile(baseline, NO_CLEANING);
  await writeFile(baselineConfig, JSON.stringify({ name, main, compatibility_date, alias }));
  const bundles = [join(directory, "without"), join(directory, "with")];
  await bundleWorker(bundles[0], baselineConfig);
  await bundleWorker(bundles[1], ownConfig);
  return bundles;
}

async function compareColdStarts([without, whole], lean, released, origin, count) {
  const contenders = [...released, without, lean, whole].map((bundle) => ({ bundle }));
  contenders.push({ bundle: whole, variables: { POLICY: { removeParameters: ["ref"] } } });
  const samples = await sampleInTurn(contenders, count, (contender) => timeColdStart(contender, origin));
  const [releaseBaseline, release, baseline, ...current] = samples;
  const addedInRelease = quantile(addedOf([releaseBaseline, release]), 0.5);
  printRow(`new workerd process to first response, release ${RELEASE}`, [releaseBaseline, release], 0);
  const ratios = ["`lean.ts`", "`index.ts`", "`index.ts` with a `POLICY`"].map((name, index) => {
    const pair = [baseline, current[index]];
    printRow(`the same, ${name}`, pair, 0);
    return `${name} ${(quantile(addedOf(pair), 0.5) / addedInRelease).toFixed(2)}`;
  });
  console.log(`\nAdded to a cold start, as a share of what the release adds: ${ratios.join(", ")}.`);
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
  const bundles = await bundlePair(ROOT, join(directory, "current"));
  const lean = join(directory, "lean");
  await bundleWorker(lean, undefined, LEAN_MAIN);
  const released = await bundlePair(builtRelease(), join(directory, "release"));

  console.log(`${cpus()[0].model}, ${cpus().length} cores. ${requests} requests on loopback, ${starts} starts.`);
  console.log(
    `Bundle: ${await describeSize(bundles[1])}; lean.ts ${await describeSize(lean)}; without cleaning ${await describeSize(bundles[0])}.\n`,
  );
  console.log("| Median, ms | Without cleaning | With | Added | Quartiles of added |\n| --- | --: | --: | --: | --: |");
  for (const scenario of SCENARIOS) {
    printRow(scenario.name, await measureRequests(bundles, origin, scenario, requests), 3);
  }
  await compareColdStarts(bundles, lean, released, origin, starts);
} finally {
  origin.close();
  await rm(directory, { recursive: true, force: true });
}
