import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, folderWith, MEBIBYTE, shell, TRACKED } from "./run.js";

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
  expect(shell(recipe, folder.cwd).status).toBe(0);
  const { stdout } = folder.run(["dedupe", "--input", "links.txt"], "", { encoding: "latin1" });
  expect(stdout.split("\n")).toHaveLength(1013);
  expect(readFileSync(folder.path("unique.txt"), "latin1")).toBe(stdout);
});

const SMALL_HEAP = { nodeArgs: ["--max-old-space-size=256"] };
const IN_PLACE = ["--input", "file", "--output", "file"];
const filling = (unit) => unit.repeat((60 * MEBIBYTE) / unit.length);

test.each([
  [
    "doubled quotes",
    "--column",
    () => `url,note\n${TRACKED},"${filling('""')}"\n`,
    "row 2 has over 1,000,000 delimiters",
  ],
  ["nested JSON", "--field", () => `{"url":"${TRACKED}","a":${filling("[")}\n`, "line 1 has over 1,000,000 values"],
  [
    "an open quote",
    "--column",
    () => `url\n"${filling(`${CLEAN}\n`.padStart(1024))}`.padEnd(65 * MEBIBYTE),
    "row 2 is over 64 MiB",
  ],
])("%s are refused at a limit, and leave no file behind", (_, option, make, message) => {
  const folder = folderWith({ file: make() });
  const result = folder.run([option, "url", ...IN_PLACE], "", SMALL_HEAP);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(folder.list()).toEqual(["file"]);
});

test.each([
  ["--column", (url) => `url,note\n${url},"${filling("x")}"\n`],
  ["--field", (url) => `{"note":"${filling("x")}","url":"${url}"}\n`],
])("a record of 60 MB fits a small heap: %s", (option, make) => {
  const { status, stdout } = folderWith({ file: make(TRACKED) }).run(
    [option, "url", "--input", "file"],
    "",
    SMALL_HEAP,
  );
  expect([status, stdout === make(CLEAN)]).toEqual([0, true]);
});

test("--groups says when its records outgrow the heap", () => {
  const folder = folderWith({ links: Array.from({ length: 300_000 }, (_, n) => `${CLEAN}${n}\n`).join("") });
  const args = ["dedupe", "--groups", "--input", "links", "--output", "groups"];
  const result = folder.run(args, "", { nodeArgs: ["--max-old-space-size=64"] });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("do not fit in memory") });
  expect(folder.list()).toEqual(["links"]);
});

test.runIf(process.platform === "linux")(
  "a limit on addresses is enough for one core, or the way round it is named",
  () => {
    const { cwd } = folderWith({ links: `${TRACKED}\n`.repeat(100) });
    const command = "urlwash dedupe --jobs 2 --input links";
    expect(shell(`ulimit -v 16000000; ${command}`, cwd)).toEqual({ status: 0, stdout: `${TRACKED}\n`, stderr: "" });
    expect(shell(`ulimit -v 4000000; ${command}`, cwd).stderr).toContain("--disable-wasm-trap-handler");
    const remedied = shell(`ulimit -v 2400000; NODE_OPTIONS=--disable-wasm-trap-handler ${command}`, cwd);
    expect(remedied.stdout).toBe(`${TRACKED}\n`);
  },
);
