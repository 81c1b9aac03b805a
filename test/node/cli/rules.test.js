import { importRemoveParam, recommendedRules, samePageRules } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { folderWith, succeeded, urlwash } from "./run.js";

const SHARED = "https://shop.example/?share=1";
const PLAIN = "https://shop.example/";

function ruleSet(fields) {
  return { version: 1, name: "mine", rules: [{ id: "share", hosts: ["shop.example"], remove: ["share"], ...fields }] };
}

describe("rules import", () => {
  test.each([
    ["cleanlinks", { ".example": { ".shop": { actions: { remove: ["share"] } } } }],
    ["clearurls", { providers: { shop: { urlPattern: String.raw`^https?:\/\/shop\.example`, rules: ["share"] } } }],
    ["brave", [{ include: ["*://shop.example/*"], exclude: [], params: ["share"] }]],
    ["removeparam", "\ufeff! a comment\r\n||shop.example^$removeparam=share\r\n"],
  ])("makes a file for --rules from %s", async (format, list) => {
    const folder = folderWith({ list });
    const imported = await folder.call(["rules", "import", "--from", format, "list", "--output", "set"]);
    expect(imported).toEqual(succeeded("", "urlwash: 1 rule written, 0 skipped\n"));
    const other = "https://other.example/?share=1";
    expect(await folder.call(["--rules", "set", SHARED, other])).toEqual(succeeded(`${PLAIN}\n${other}\n`));
  });

  test("reads standard input, and gives the reason for each rule it skips", () => {
    const list = "$removeparam=share\n||cdn.example^$third-party,removeparam=v\n";
    const { stdout, stderr } = urlwash(["rules", "import", "--from", "removeparam", "-"], list);
    const { ruleSet, skipped } = importRemoveParam(list);
    expect(JSON.parse(stdout)).toEqual(ruleSet);
    expect(stderr).toBe(
      `urlwash: skipped ||cdn.example^$third-party,removeparam=v: ${skipped[0].reason}\nurlwash: 1 rule written, 1 skipped\n`,
    );
  });

  test.each([
    [[], "required option '--from <FORMAT>'"],
    [["--from", "adblock"], "Allowed choices are cleanlinks, clearurls, brave, removeparam"],
    [["--from", "clearurls"], "list: Not a valid ClearURLs list: unexpected end at line 2, column 1"],
    [["--from", "clearurls", "--preset", "cache"], "--preset does not go with the import command"],
  ])("names the fault and leaves the output alone: %j", async (options, message) => {
    const folder = folderWith({ list: '{"providers":\n', set: "old" });
    const result = await folder.call(["rules", "import", "list", "--output", "set", ...options]);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(folder.read("set")).toBe("old");
  });
});

test("rules export writes a CleanLinks list, and says what that cannot hold", () => {
  const mine = ruleSet({ matchCase: true, removeFromFragment: ["xtor"] });
  const { status, stdout, stderr } = folderWith({ mine }).run(["rules", "export", "mine"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)[".example"][".shop"]).toEqual({ actions: { remove: ["share"] } });
  expect(stderr).toBe(
    "urlwash: skipped share: CleanLinks has no removeFromFragment\nurlwash: 1 rule read, 1 skipped\n",
  );
});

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

  test("compares the keys of same and different", () => {
    const examples = [
      { url: PLAIN, same: [SHARED], different: [`${PLAIN}a`] },
      { url: PLAIN, same: [`${PLAIN}a`, "shop"], different: [SHARED, "shop"] },
    ];
    const { stdout, stderr } = run(ruleSet({ examples }));
    expect(stderr).toBe("urlwash: mine: 1 of 2 examples failed\n");
    expect(stdout.split("\n")).toEqual([
      `share: ${PLAIN}`,
      `  expected  the same key as ${PLAIN}a`,
      "  got       https://shop.example and https://shop.example/a",
      "  expected  the same key as shop",
      expect.stringContaining("has no scheme"),
      `  expected  another key than ${SHARED}`,
      "  got       https://shop.example for both",
      "  expected  another key than shop",
      expect.stringContaining("has no scheme"),
      "",
    ]);
  });

  test("does not pass a set without examples", () => {
    expect(run(ruleSet())).toMatchObject({ status: 1, stderr: 'urlwash: mine: no rule has "examples" to run\n' });
  });

  test("passes the built-in rules under their preset", () => {
    expect(run(recommendedRules, "--preset", "recommended")).toMatchObject({ status: 0, stderr: "" });
    expect(run(samePageRules, "--preset", "samePage")).toMatchObject({ status: 0, stderr: "" });
  });
});

test.each([
  [["import", "--from", "removeparam"], "$removeparam=ref\n||a.example^\n"],
  [["export"], JSON.stringify({ version: 1, name: "mine", rules: [{ id: "a", remove: ["ref"] }] })],
])("rules %j does not replace the file that it reads", async (command, content) => {
  const folder = folderWith({ mine: content });
  const result = await folder.call(["rules", ...command, "mine", "--output", "mine"]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("not over its input") });
  expect(folder.read("mine")).toBe(content);
});
