import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, COMMAND, folderWith, TRACKED } from "./run.js";

const HEADING = "More than fits in memory";
const manual = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");

test("dedupe out of memory points to the recipes, and leaves the output alone", () => {
  const links = Array.from({ length: 20_000 }, (_, n) => `${CLEAN}${n}${"x".repeat(1000)}\n`).join("");
  const folder = folderWith({ links, unique: "old" });
  const nodeArgs = ["--wasm-max-mem-pages=128"];
  const { status, stderr } = folder.run(["dedupe", "--input", "links", "--output", "unique"], "", { nodeArgs });
  expect(status).toBe(1);
  expect(stderr).toContain(`"${HEADING}" in docs/cli.md`);
  expect(manual).toContain(`\n## ${HEADING}\n`);
  expect(folder.read("unique")).toBe("old");
  expect(folder.list()).toEqual(["links", "unique"]);
});

test("the manual's recipe with sort gives what dedupe gives", () => {
  const [, recipe] = manual.slice(manual.indexOf(`## ${HEADING}`)).match(/```sh\n(.*?)```/s);
  const awkward = ["", "none", "7", `\t${TRACKED}\t`, `${CLEAN}\tx`, `${CLEAN} a`, `${CLEAN} b`, `${CLEAN}\xe9`];
  const urls = Array.from({ length: 3000 }, (_, n) => `https://Example.com/${(n * 7919) % 1000}/?utm_id=${3000 - n}`);
  const lines = [...awkward, ...urls, ...awkward].map((line, n) => line + (n % 3 ? "\n" : "\r\n"));
  const folder = folderWith({ "links.txt": Buffer.from(lines.join(""), "latin1") });
  execFileSync("bash", ["-c", `urlwash() { "$NODE" "$COMMAND" "$@"; }\n${recipe}`], {
    cwd: folder.cwd,
    env: { PATH: process.env.PATH, NODE: process.execPath, COMMAND },
    stdio: "pipe",
  });
  const { stdout } = folder.run(["dedupe", "--input", "links.txt"], "", { encoding: "latin1" });
  expect(stdout.split("\n")).toHaveLength(1013);
  expect(readFileSync(folder.path("unique.txt"), "latin1")).toBe(stdout);
});
