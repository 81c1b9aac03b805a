import { appendFileSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { CLEAN, folderWith, MEBIBYTE, shell, start, succeeded, TRACKED, urlwash } from "./run.js";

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

const filling = (unit) => unit.repeat((60 * MEBIBYTE) / unit.length);

/** Under a heap of 256 MB. It does not block, so that a test can use several cores. */
async function runOn(file, option, output) {
  const folder = folderWith({ file });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=256" };
  const { ended } = start([option, "url", "--input", "file", "--output", output], { cwd: folder.cwd, env });
  return { ...(await ended), folder };
}

test("records that would take many times their size are refused at a limit, and leave no file behind", async () => {
  const cases = [
    ["--column", `url,note\n${TRACKED},"${filling('""')}"\n`, "row 2 has over 1,000,000 delimiters and quotes"],
    ["--field", `{"url":"${TRACKED}","a":${filling("[")}\n`, "line 1 has over 1,000,000 values"],
    ["--column", 'url\n"'.padEnd(65 * MEBIBYTE, `${"x".repeat(1000)}\n`), "row 2 is over 64 MiB"],
  ];
  const results = await Promise.all(cases.map(([option, file]) => runOn(file, option, "file")));
  expect(results.map(({ status, stderr, folder }) => [status, stderr, folder.list()])).toEqual(
    cases.map(([, , message]) => [1, expect.stringContaining(message), ["file"]]),
  );
});

test("a plain record of 60 MB fits a small heap", async () => {
  const note = filling("xxxx");
  const files = [`url,note\n${TRACKED},"${note}"\n`, `{"note":"${note}","url":"${TRACKED}"}\n`];
  const results = await Promise.all([runOn(files[0], "--column", "out"), runOn(files[1], "--field", "out")]);
  for (const [index, { status, folder }] of results.entries()) {
    expect([status, folder.read("out") === files[index].replace(TRACKED, CLEAN)]).toEqual([0, true]);
  }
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

describe("a large page", () => {
  const unit = (link) => `<p>Read <a href="${link}">this</a>.</p>${"<br>".repeat(5)}${"Some words. ".repeat(20)}`;
  const count = 100_000;

  test("passes through a heap that is smaller than it", () => {
    const folder = folderWith({ "a.html": unit(TRACKED).repeat(count) });
    const run = folder.run(["text", "a.html", "--output", "b.html"], "", { nodeArgs: ["--max-old-space-size=24"] });
    expect(run).toEqual(succeeded(""));
    expect(folder.read("b.html") === unit(CLEAN).repeat(count)).toBe(true);
  });

  test("is checked within a small heap where it is all one CDATA section", () => {
    const feed = `<?xml version="1.0"?><a><![CDATA[${`${CLEAN} `.repeat(400_000)}${TRACKED}]]></a>`;
    const { stdout } = urlwash(["text", "--html", "--check"], feed, { nodeArgs: ["--max-old-space-size=64"] });
    expect(stdout).toBe(`standard input:1:${feed.indexOf(TRACKED) + 1}: ${TRACKED} -> ${CLEAN}\n`);
  });

  test("is left as it was by Ctrl-C", async () => {
    const page = unit(TRACKED).repeat(count);
    const folder = folderWith({ "a.html": page });
    const { child, ended } = start(["text", "--write", "a.html"], { cwd: folder.cwd });
    await vi.waitUntil(() => folder.list().length > 1, { timeout: 20_000, interval: 5 });
    child.kill("SIGINT");
    expect((await ended).signal).toBe("SIGINT");
    expect(folder.list()).toEqual(["a.html"]);
    expect(folder.read("a.html") === page).toBe(true);
  });

  test("keeps what an editor saves while it is being cleaned", async () => {
    const folder = folderWith({ "a.html": unit(TRACKED).repeat(count) });
    const { ended } = start(["text", "--write", "a.html"], { cwd: folder.cwd });
    await vi.waitUntil(() => folder.list().length > 1, { timeout: 20_000, interval: 5 });
    appendFileSync(folder.path("a.html"), "edit");
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("was changed by another program") });
    expect(folder.read("a.html") === `${unit(TRACKED).repeat(count)}edit`).toBe(true);
  });

  test("is refused where one attribute is over the limit", () => {
    const folder = folderWith({ "a.html": `<img src="${"a".repeat(65 * MEBIBYTE)}">` });
    const { status, stderr } = folder.run(["text", "a.html", "--output", "b.html"]);
    expect([status, folder.list()]).toEqual([1, ["a.html"]]);
    expect(stderr).toMatch(/a\.html: has over 64 MiB in .*attribute/);
  });
});
