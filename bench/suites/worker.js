// examples/worker with one parameter of its own, in workerd: its size, and what it adds to a cold start and a request.
// Each Worker is compared with a twin that cleans nothing.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "jsonc-parser";
import { send, startOrigin } from "../../test/hosts/support/http.js";
import { exampleWith } from "../../test/hosts/support/manual.js";
import { install } from "../../test/hosts/support/project.js";
import {
  bundleWithoutCleaning,
  bundleWorker,
  copyExample,
  modulesIn,
  startWorker,
  withDocuments,
} from "../../test/hosts/support/workerd.js";
import { builtRelease, RELEASE } from "../release.js";
import { median, printTable, verdict } from "../report.js";

const STARTS = 31;
const REQUESTS = 500;
const MOST_GZIPPED_BYTES = 40_000;
const MOST_SHARE_OF_RELEASE = 1 / 3;
const POLICY = { "policy.json": { preset: "cache", removeParameters: ["ref"] } };
const CLEAN_PATH = "/story?id=7";
/** It has a query, so that a cold start includes that of the core. */
const TRACKED_PATH = "/story?utm_source=news&utm_medium=email&id=7&fbclid=IwAR2F4-dbP0l7Mn1IawQQGCINEz7PYXQvwjNwB";
const PAGE = '<p>Some text and <a href="https://example.com/a?id=7&amp;utm_source=site">a link</a>.\n'.repeat(100);
const NO_CLEANING = `
export const createCleaner = () => ({});
export const cacheKey = (request) => request.url;
export const cleanRequest = (request) => new Request(request);
export const redirectToClean = () => undefined;
export const cleanLocation = (response) => response;`;

/** The default entry of the release's Worker, with `library` in place of urlwash if one is given. */
function bundleRelease(folder, library) {
  const example = join(builtRelease(), "examples/worker");
  const { name, main, compatibility_date } = parse(readFileSync(join(example, "wrangler.jsonc"), "utf8"));
  const alias = library ? { "urlwash/edge": "./library.js", urlwash: "./library.js" } : {};
  mkdirSync(folder);
  writeFileSync(join(folder, "library.js"), library ?? "");
  const config = { name, main: join(example, main), compatibility_date, alias };
  writeFileSync(join(folder, "wrangler.json"), JSON.stringify(config));
  return bundleWorker(folder);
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

/** The medians, that of the paired differences, and their quartiles to show the noise. */
function figuresOf(without, withCleaning) {
  const added = withCleaning.map((time, index) => time - without[index]).sort((a, b) => a - b);
  const quartiles = [1, 3].map((quarter) => added[(added.length * quarter) >> 2]);
  return [median(without), median(withCleaning), median(added), ...quartiles];
}

async function timeRequest(port, agent) {
  const start = performance.now();
  // The cookie takes the release's Worker past its cache, so that all of them ask the origin.
  const { status, text } = await send(port, TRACKED_PATH, { agent, headers: { cookie: "user=1" } });
  if (status !== 200) throw new Error(`The Worker answered ${status}: ${text}`);
  return performance.now() - start;
}

async function timeColdStart({ bundle, asksFor }, origin) {
  const start = performance.now();
  const { miniflare, port } = await startWorker(bundle, origin.port);
  try {
    await timeRequest(port);
    const { url } = origin.requests.pop();
    if (url !== asksFor) throw new Error(`${bundle} asked the origin for ${url}`);
    return performance.now() - start;
  } finally {
    await miniflare.dispose();
  }
}

async function timeRequests(bundles, origin) {
  const agent = new Agent({ keepAlive: true });
  const workers = [];
  try {
    for (const bundle of bundles) workers.push(await startWorker(bundle, origin.port));
    const measure = ({ port }) => timeRequest(port, agent);
    await sampleInTurn(workers, REQUESTS / 5, measure);
    return await sampleInTurn(workers, REQUESTS, measure);
  } finally {
    agent.destroy();
    for (const { miniflare } of workers) await miniflare.dispose();
  }
}

function gzippedBytesOf(bundle) {
  return gzipSync(Buffer.concat(modulesIn(bundle).map(({ path }) => readFileSync(path)))).length;
}

async function compare(project, origin) {
  const plain = bundleWithoutCleaning(project);
  const current = await bundleWorker(copyExample(project, POLICY));
  const links = await bundleWorker(copyExample(project, { ...POLICY, ...withDocuments(exampleWith("HTMLRewriter")) }));
  const releasePlain = await bundleRelease(join(project, "release-plain"), NO_CLEANING);
  const release = await bundleRelease(join(project, "release"));

  const contenders = [plain, current, releasePlain, release].map((bundle, index) => ({
    bundle,
    asksFor: index % 2 ? CLEAN_PATH : TRACKED_PATH,
  }));
  const starts = await sampleInTurn(contenders, STARTS, (contender) => timeColdStart(contender, origin));
  const [start, releaseStart] = [figuresOf(starts[0], starts[1]), figuresOf(starts[2], starts[3])];
  const requests = await timeRequests([plain, current, links], origin);
  printTable(
    `The Worker in milliseconds, median of ${STARTS} starts and ${REQUESTS} requests`,
    ["", "Without cleaning", "With", "Added", "Lower quartile", "Upper quartile"],
    [
      ["new workerd process to first response", ...start],
      [`the same, ${RELEASE}`, ...releaseStart],
      ["a tracked request", ...figuresOf(requests[0], requests[1])],
      ["the same, with 100 links cleaned", ...figuresOf(requests[0], requests[2])],
    ],
  );

  const [bytes, share] = [gzippedBytesOf(current), start[2] / releaseStart[2]];
  printTable(
    "The Worker with one parameter of its own",
    ["", "Measured", "At most", ""],
    [
      ["gzipped bytes", bytes, MOST_GZIPPED_BYTES, verdict(bytes <= MOST_GZIPPED_BYTES)],
      ["the same, cleaning links too", gzippedBytesOf(links), "", ""],
      [
        `added to a cold start, against ${RELEASE}`,
        share,
        MOST_SHARE_OF_RELEASE,
        verdict(share <= MOST_SHARE_OF_RELEASE),
      ],
    ],
  );
}

export async function run() {
  const project = install(mkdtempSync(join(tmpdir(), "urlwash-bench-")));
  const origin = await startOrigin(() => ({ headers: { "content-type": "text/html" }, body: PAGE }));
  try {
    await compare(project, origin);
  } finally {
    origin.close();
    rmSync(project, { recursive: true, force: true });
  }
}
