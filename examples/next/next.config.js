import { fileURLToPath } from "node:url";

export default {
  // Or Next.js writes the query again in its own spelling.
  skipProxyUrlNormalize: true,
  // Next.js would take the repository's lockfile for this application's.
  turbopack: { root: fileURLToPath(new URL(".", import.meta.url)) },
};
