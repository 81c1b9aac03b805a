import { expect, test } from "vitest";
import { outputOf } from "../support/processes.js";

test("a few seconds of fuzzing the debug build find nothing", () => {
  expect(outputOf(process.execPath, ["fuzz/main.js", "--seconds", "5"])).toMatch(/^[1-9]\d* inputs .*: 0 findings/);
});
