// `npm run test:embedding`. It needs wasmer and jsc, which npm cannot install, so it is apart from `npm test`.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/embedding/*.test.js"], testTimeout: 120_000, server: { deps: { external: [/\/dist\//] } } },
});
