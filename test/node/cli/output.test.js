import * as fs from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { CLEAN, folderWith, shell, start, succeeded, TRACKED } from "./run.js";

const IN_PLACE = ["--input", "links", "--output", "links"];
const links = `${TRACKED}\n`;

test("replaces its input, keeps the mode and leaves nothing else", () => {
  const folder = folderWith({ links });
  fs.chmodSync(folder.path("links"), 0o664);
  expect(folder.run(IN_PLACE)).toEqual(succeeded(""));
  expect(folder.read("links")).toBe(`${CLEAN}\n`);
  expect(fs.statSync(folder.path("links")).mode & 0o777).toBe(0o664);
  expect(folder.list()).toEqual(["links"]);
});

test("keeps the file itself, and with it its hard links, its owner and its access control list", () => {
  const folder = folderWith({ links, "a.md": links });
  for (const [name, args] of [
    ["links", IN_PLACE],
    ["a.md", ["text", "--write", "a.md"]],
  ]) {
    const path = folder.path(name);
    fs.linkSync(path, `${path}.link`);
    fs.chmodSync(path, 0o600);
    if (process.getuid() === 0) fs.chownSync(path, 1234, 5678);
    const { ino, uid, gid, mode, nlink } = fs.statSync(path);
    expect(folder.run(args).status).toBe(0);
    expect(fs.statSync(path)).toMatchObject({ ino, uid, gid, mode, nlink });
    expect(folder.read(`${name}.link`)).toBe(`${CLEAN}\n`);
  }
});

test("writes content that is longer than the old, and none at all", async () => {
  const folder = folderWith({ links: `url\n${links}` });
  await folder.call(["key", "--column", "url", ...IN_PLACE]);
  expect(folder.read("links")).toBe(`url,url_key\n${TRACKED},${CLEAN}\n`);
  await folder.call(["--output", "links"], "");
  expect(folder.read("links")).toBe("");
});

test.each([
  ["written to", (path) => fs.appendFileSync(path, "edit\n")],
  ["saved as a new file", (path) => fs.renameSync(`${path}.new`, path)],
])("leaves a file alone that was %s meanwhile", async (_, edit) => {
  const folder = folderWith({ links, "links.new": `${links}edit\n` });
  const { child, ended } = start([...IN_PLACE, "--input", "-"], { cwd: folder.cwd });
  await vi.waitUntil(() => folder.list().length > 2, 60_000);
  edit(folder.path("links"));
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("links: was changed by another") });
  expect([folder.read("links"), folder.list()[0]]).toEqual([`${links}edit\n`, "links"]);
});

test.each(["key --column url --input a.csv --output a.csv", "text --write a.md", "text --check a.md --output a.csv"])(
  "a disk without room leaves the old content: %s",
  (args) => {
    const files = { "a.csv": `url\n${links.repeat(20)}`, "a.md": links.repeat(100) };
    const folder = folderWith(files);
    const { status, stderr } = shell(`ulimit -f 1; urlwash ${args}`, folder.cwd);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^urlwash: a\.\w+: file too large\n$/)]);
    expect(Object.fromEntries(folder.list().map((name) => [name, folder.read(name)]))).toEqual(files);
  },
);

test("gives a new file the usual mode", () => {
  const folder = folderWith({ links });
  folder.run(["--output", "new", TRACKED]);
  expect(folder.read("new")).toBe(`${CLEAN}\n`);
  expect(fs.statSync(folder.path("new")).mode).toBe(fs.statSync(folder.path("links")).mode);
});

test.each(["links", "new"])("follows symbolic links to %s", (target) => {
  const folder = folderWith({ links });
  fs.mkdirSync(folder.path("inner"));
  fs.symlinkSync(`../${target}`, folder.path("inner/second"));
  fs.symlinkSync("inner/second", folder.path("first"));
  folder.run(["--input", "links", "--output", "first"]);
  expect(folder.read(target)).toBe(`${CLEAN}\n`);
  expect(fs.readlinkSync(folder.path("first"))).toBe("inner/second");
});

test("a run that fails after it has written loses nothing", () => {
  const folder = folderWith({ links, bad: Buffer.from(links, "utf16le") });
  expect(folder.run([...IN_PLACE, "--input", "bad"]).status).toBe(1);
  expect(folder.read("links")).toBe(links);
  expect(folder.list()).toEqual(["bad", "links"]);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s loses nothing", async (signal) => {
  const folder = folderWith({ links });
  const { child, ended } = start([...IN_PLACE, "--input", "-"], { cwd: folder.cwd });
  await vi.waitFor(() => expect(folder.read(folder.list()[0])).toBe(`${CLEAN}\n`), 60_000);
  child.kill(signal);
  // As when Ctrl-C ends a whole pipeline.
  child.stdin.end();
  expect(await ended).toEqual({ status: null, signal, stderr: "" });
  expect(folder.read("links")).toBe(links);
  expect(folder.list()).toEqual(["links"]);
});

test.each([
  ["missing/out", "no such file or directory"],
  ["missing/", "not a directory"],
  [".", "illegal operation on a directory"],
])("names an output that cannot be written: %s", (path, cause) => {
  const folder = folderWith();
  expect(folder.run(["--output", path, TRACKED])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${path}: ${cause}`),
  });
  expect(folder.list()).toEqual([]);
});

test("appends to a redirected standard output, unless that is the input", () => {
  const folder = folderWith({ links, other: links });
  const stdio = ["pipe", fs.openSync(folder.path("links"), "a"), "pipe"];
  expect(folder.run(["--input", "links"], "", { stdio }).stderr).toContain("links: is also standard output");
  expect(folder.run(["--input", "other"], "", { stdio }).status).toBe(0);
  fs.closeSync(stdio[1]);
  expect(folder.read("links")).toBe(`${links}${CLEAN}\n`);
});

test("appends to what the shell has opened under another name", () => {
  const folder = folderWith({ log: "old\n" });
  const script = `urlwash '${TRACKED}' --output /dev/stdout >> log; urlwash '${TRACKED}' --output /dev/fd/3 3>> log`;
  expect(shell(script, folder.cwd)).toEqual(succeeded(""));
  expect(folder.read("log")).toBe(`old\n${CLEAN}\n${CLEAN}\n`);
});

test.each([[["dedupe", "links"]], [["dedupe", "linsk"]], [[TRACKED, "links"]], [["--base", CLEAN, "links"]]])(
  "takes no file's name for its content: %j",
  async (args) => {
    const folder = folderWith({ links });
    const result = await folder.call([...args, "--output", "links"]);
    expect(result).toMatchObject({
      status: args.includes("links") ? 2 : 1,
      stderr: expect.stringContaining("--input FILE"),
    });
    expect(folder.read("links")).toBe(links);
  },
);

test.each([
  [["explain"]],
  [["dedupe", "--groups"]],
  [["--log", "--base", CLEAN]],
  [["key"]],
  [["--json"]],
  [["--base", CLEAN]],
  [["dedupe", "--base", CLEAN]],
])("writes no other kind of file over its input: %j", async (args) => {
  const folder = folderWith({ links });
  expect(await folder.call([...args, ...IN_PLACE])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not over"),
  });
  expect(folder.read("links")).toBe(links);
});

describe("gzip", () => {
  const many = Array.from({ length: 40_000 }, (_, n) => `${n},${TRACKED}\n`).join("");

  test.each([
    ["a table in two members", ["--column", "url"], ["\ufeffid,url\n", many]],
    ["nothing", [], [""]],
  ])("is read and written by name: %s", async (_, options, parts) => {
    const folder = folderWith({ "links.GZ": Buffer.concat(parts.map((part) => gzipSync(part))) });
    expect(await folder.call([...options, "--input", "links.GZ", "--output", "links.GZ"])).toEqual(succeeded(""));
    const written = gunzipSync(fs.readFileSync(folder.path("links.GZ"))).toString();
    expect(written === parts.join("").replaceAll(TRACKED, CLEAN)).toBe(true);
  });

  test.each([1, 512, 1_000_000])("may be padded with %d zeros", async (count) => {
    const folder = folderWith({ "links.gz": Buffer.concat([gzipSync(links), Buffer.alloc(count)]) });
    expect(await folder.call(["--input", "links.gz"])).toEqual(succeeded(`${CLEAN}\n`));
  });

  test.each([
    ["cut short", gzipSync(many).subarray(0, 5000), "is damaged or is none"],
    ["plain text", Buffer.from(links), "is damaged or is none"],
    ["followed by text", Buffer.concat([gzipSync(links), Buffer.from(`\0${links}`)]), "has other data after"],
  ])("that is %s is refused", async (_, bytes, message) => {
    const folder = folderWith({ "links.gz": bytes });
    const result = await folder.call(["--input", "links.gz", "--output", "links.gz"]);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(fs.readFileSync(folder.path("links.gz")).equals(bytes)).toBe(true);
  });
});
