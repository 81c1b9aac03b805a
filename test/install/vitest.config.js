import { defineConfig } from "vitest/config";
import { OFFLINE } from "../../scripts/tools.js";

Object.assign(process.env, OFFLINE);

export default defineConfig({
  test: { include: ["test/install/*.test.js"], testTimeout: 120_000, hookTimeout: 600_000 },
});
