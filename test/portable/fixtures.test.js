import { createCleaner } from "urlwash";
import { describe, expect, inject, test } from "vitest";
import { runCase } from "../support/run-case.js";

const files = import.meta.glob("../fixtures/*.json", { eager: true, query: "?raw", import: "default" });

test("this is the runtime that it claims to be", () => {
  const agents = { node: /^$|^Node\.js/, deno: /^Deno\//, bun: /^Bun\//, workerd: /^Cloudflare/, chromium: /Chrome\// };
  expect(globalThis.navigator?.userAgent ?? "").toMatch(agents[inject("runtime")]);
  expect(Object.keys(files).length).toBeGreaterThan(0);
});

for (const [path, text] of Object.entries(files)) {
  for (const group of JSON.parse(text)) {
    describe(`${path.split("/").pop()}: ${group.name}`, () => {
      for (const fixture of group.cases) {
        test(JSON.stringify(fixture.args).slice(0, 200), () => {
          expect(runCase(createCleaner(group.policy), group, fixture)).toEqual(fixture.expect);
        });
      }
    });
  }
}
