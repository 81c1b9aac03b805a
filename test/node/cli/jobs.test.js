import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { call, start } from "./run.js";

const COUNT = 12_000;
const urlOf = (n) =>
  n % 97 ? `https://Example.com/é/${n % 9000}/?utm_id=${n}&b=2&a=1` : `https://a.example/?gclid=1 ${n}`;
const linesOf = (lineOf) =>
  Array.from({ length: COUNT }, (_, n) => lineOf(urlOf(n), n) + (n % 5 ? "\n" : "\r\n")).join("");
// Most line breaks lie inside a cell, and what follows one is by itself a row or a fault.
const note = (n) => (n % 3000 < 1500 ? `"a\n1,${urlOf(n + 1)},b\n""c"" d\n"` : "a");
const table = `id,url,note\n${linesOf((url, n) => `${n},${url},${note(n)}`)}`;

/** Holds most of the input back until the worker is there, which a short run would not wait for. */
async function runOnThreads(args, input) {
  const { child, ended } = start([...args, "--jobs", "2"], { env: { ...process.env, NODE_DEBUG: "urlwash" } });
  const bytes = Buffer.from(input);
  const chunks = [];
  let log = "";
  child.stdout.on("data", (chunk) => chunks.push(chunk));
  child.stderr.on("data", (text) => {
    log += text;
  });
  child.stdin.write(bytes.subarray(0, 200_000));
  await vi.waitFor(() => expect(log).toContain("is ready"), { timeout: 60_000, interval: 10 });
  child.stdin.end(bytes.subarray(200_000));
  const { status, stderr } = await ended;
  expect(stderr).toMatch(/thread \d+ takes/);
  const messages = stderr.replace(/^URLWASH .*\n/gm, "").replaceAll("standard input", "input");
  return { status, stdout: Buffer.concat(chunks).toString(), stderr: messages };
}

test.each([
  [["--preset", "recommended"], linesOf((url) => url)],
  [["dedupe", "--preset", "samePage"], linesOf((url) => url)],
  [["--json"], linesOf((url) => url)],
  [["key", "--column", "url"], table],
  [["dedupe", "--column", "url"], table],
  [["--field", "a.url"], linesOf((url, n) => JSON.stringify({ n, a: { url } }))],
  [
    ["dedupe", "--field", "url"],
    JSON.stringify(Array.from({ length: COUNT }, (_, n) => ({ url: urlOf(n), note: note(n) }))),
  ],
  [["key", "--log", "--base", "https://a.example"], linesOf((url) => `a - - [t] "GET ${url} HTTP/1.1" 200 1`)],
])("two jobs give the bytes, counts and messages of one: %j", async (args, input) => {
  const one = await call([...args, "--stats", "--jobs", "1"], input);
  const two = await runOnThreads([...args, "--stats"], input);
  expect({ ...two, stdout: two.stdout === one.stdout }).toEqual({ status: 0, stdout: true, stderr: one.stderr });
  expect(one.stderr).toContain("12,000 read");
});

test("a fault in a late block has its row's number", async () => {
  const { status, stderr } = await runOnThreads(["--column", "url"], `${table}1,2,3,4\n`);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`row ${COUNT + 2} has 4 cells`) });
});

test("an input that pauses is answered so far, and a fault ends the run while the input is open", async () => {
  const { child, ended } = start(["--base", "https://a.example", "--jobs", "2"]);
  for (const path of ["/a", "/b"]) {
    child.stdin.write(`${path}\n`);
    expect(String(await once(child.stdout, "data"))).toBe(`https://a.example${path}\n`);
  }
  child.stdin.write('a - - [t] "GET / HTTP/1.1" 200 1\n');
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("line 3") });
});
