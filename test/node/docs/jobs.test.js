// Runs the commands on the manual's first page as they are written. docs.test.js runs its JavaScript.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { shopLog } from "../cli/report/shop.js";
import { COMMAND, folderWith } from "../cli/run.js";
import { blocksOf } from "./markdown.js";

const page = readFileSync(new URL("../../../docs/README.md", import.meta.url), "utf8");
const [[check, write], [report, cleanLog]] = blocksOf(page, "sh").map((block) => block.trim().split("\n"));

function run(command, cwd) {
  return spawnSync(process.execPath, [COMMAND, ...command.split(" ").slice(1)], { cwd, encoding: "utf8" });
}

test("a repository is linted and mended", () => {
  const { cwd } = folderWith({ "README.md": "[Talk](https://youtu.be/abc?si=x&t=95)\n" });
  mkdirSync(join(cwd, "site"));
  writeFileSync(join(cwd, "site/index.html"), '<a href="https://a.example/?a=1&amp;gclid=2">a</a>');
  expect(run(check, cwd)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/README.md:1:8.*index.html:1:10/s),
  });
  expect([run(write, cwd).status, run(check, cwd).status]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, "README.md"), "utf8")).toBe("[Talk](https://youtu.be/abc?t=95)\n");
});

test("a log is analysed and cleaned", () => {
  const log = shopLog();
  const { cwd } = folderWith({ "access.log.gz": gzipSync(log) });
  expect(run(report, cwd).stdout).toMatch(/utm_source .* irrelevant/);
  const { status, stdout } = run(cleanLog, cwd);
  expect([status, stdout.split("\n").length, stdout.includes("utm_")]).toEqual([0, log.split("\n").length, false]);
});
