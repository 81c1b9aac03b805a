import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { scratchDirectory } from "../../support/processes.js";
import { send, startOrigin } from "./http.js";
import { bundleWorker, startWorker } from "./workerd.js";

export const FRESH = { "cache-control": "max-age=3600" };

const echoUrl = ({ url }) => ({ headers: FRESH, body: url });

export const redirectTo = (location, status = 302, headers = {}) => ({ status, headers: { location, ...headers } });

/** Bundles the example once for a test file, and gives the directory. */
export function useBundle(main) {
  const directory = scratchDirectory();
  beforeAll(() => bundleWorker(directory, undefined, main));
  return directory;
}

/** The Worker in front of an origin, for one suite. A test sets `answer`; by default the origin echoes the URL. */
export function useSite(bundle, variables) {
  let origin;
  let worker;
  let markers = 0;
  const site = {
    visit: (path, options) => send(worker.port, path, options),
    port: () => worker.port,
    /** What the Worker's member of `Cache-Status` says, less the seconds that are left. */
    async outcome(path, options) {
      const { headers } = await site.visit(path, options);
      return headers["cache-status"].replace(/^.*urlwash; |; ttl=\d+/g, "");
    },
    requests: () => origin.requests.filter(({ url }) => !url.startsWith("/marker/")),
    urls: () => site.requests().map(({ url }) => url),
    async isStored(path) {
      const cache = await (await worker.miniflare.getCaches()).open("urlwash");
      const hit = await cache.match(`http://site.example${path}`);
      await hit?.arrayBuffer();
      return hit !== undefined;
    },
    /** The Worker stores a response after it has sent it. */
    untilStored: (path) => expect.poll(() => site.isStored(path), { timeout: 60_000 }).toBe(true),
    /** Stores a later response, by when an earlier one would have been stored. */
    async settle() {
      const path = `/marker/${markers++}`;
      await site.visit(path);
      await site.untilStored(path);
    },
  };
  beforeAll(async () => {
    origin = await startOrigin((request) => (request.url.startsWith("/marker/") ? echoUrl : site.answer)(request));
    worker = await startWorker(bundle, origin.port, variables);
  });
  beforeEach(() => {
    origin.requests.length = 0;
    site.answer = echoUrl;
  });
  afterAll(async () => {
    await worker?.miniflare.dispose();
    origin?.close();
  });
  return site;
}
