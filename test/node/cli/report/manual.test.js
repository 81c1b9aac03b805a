// Runs the recipes of docs/report.md as they are written.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { blocksOf, rowsOf, spansOf } from "../../docs/markdown.js";
import { COMMAND, folderWith, urlwash } from "../run.js";
import { shopCrawl, shopLog } from "./shop.js";

const PAGE = readFileSync(new URL("../../../../docs/report.md", import.meta.url), "utf8");
const [logRecipe, crawlRecipe, ruleRecipe] = blocksOf(PAGE, "sh");

function outputOf(recipe) {
  const { cwd } = folderWith({ "access.log.gz": gzipSync(shopLog()), "crawl.csv": shopCrawl() });
  const script = `set -e; urlwash() { "$NODE" "$URLWASH" "$@"; }\n${recipe}`;
  const env = { ...process.env, NODE: process.execPath, URLWASH: COMMAND };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test("a log gives the table that is shown", () => {
  expect(outputOf(logRecipe)).toBe(blocksOf(PAGE, "text")[0]);
});

test("a crawl gives verdicts by its hashes", () => {
  expect(outputOf(crawlRecipe)).toMatch(/from .* irrelevant: .*\n.*page .* selects: /);
});

test("the suggested rules pass their test, and remove the click id", () => {
  expect(outputOf(ruleRecipe)).toBe("2 examples passed\nhttps://shop.example/item/7?page=2\n");
});

test("every field of the JSON is described", () => {
  const report = JSON.parse(urlwash(["report", "--json", "--column", "url"], shopCrawl()).stdout);
  const described = (heading) => rowsOf(PAGE).flatMap((row) => spansOf(row[heading] ?? ""));
  expect(described("Field").sort()).toEqual(Object.keys(report).sort());
  expect(described("Field of a parameter").sort()).toEqual(Object.keys(report.parameters[0]).sort());
});
