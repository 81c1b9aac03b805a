import { recommendedRules } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { folderWith, succeeded } from "./run.js";

const SHARED = "https://shop.example/?share=1";
const PLAIN = "https://shop.example/";

function ruleSet(fields) {
  return { version: 1, name: "mine", rules: [{ id: "share", hosts: ["shop.example"], remove: ["share"], ...fields }] };
}

describe("rules test", () => {
  const run = (mine, ...options) => folderWith({ mine }).run(["rules", "test", "mine", ...options]);

  test.each([undefined, "affiliate"])("passes examples that hold, in the category %s", (category) => {
    const examples = [{ url: SHARED, clean: PLAIN }, { url: "https://other.example/?share=1" }];
    expect(run(ruleSet({ category, examples }))).toEqual(succeeded("2 examples passed\n"));
  });

  test("shows each that fails, an invalid one too", () => {
    const { status, stdout, stderr } = run(ruleSet({ examples: [{ url: SHARED }, { url: PLAIN }, { url: "shop" }] }));
    expect(stdout).toContain(`share: ${SHARED}\n  expected  ${SHARED}\n  got       ${PLAIN}\n`);
    expect(stdout).toContain("  got       The URL has no scheme");
    expect({ status, stderr }).toEqual({ status: 1, stderr: "urlwash: mine: 2 of 3 examples failed\n" });
  });

  test("does not pass a set without examples", () => {
    expect(run(ruleSet())).toMatchObject({ status: 1, stderr: 'urlwash: mine: no rule has "examples" to run\n' });
  });

  test("passes the built-in rules under their preset", () => {
    expect(run(recommendedRules, "--preset", "recommended")).toMatchObject({ status: 0, stderr: "" });
  });
});
