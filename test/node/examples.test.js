import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tool } from "../../scripts/tools.js";
import { compile } from "../support/compile.js";
import { outputOf, scratchDirectory } from "../support/processes.js";

const directory = scratchDirectory();

function file(name, text) {
  writeFileSync(join(directory, name), text);
  return join(directory, name);
}

test("the Node example merges bookmarks", () => {
  const first = file("first.txt", "https://www.a.example/x?msclkid=1\r\nhttps://b.example/\r\n");
  const second = file("second.txt", "http://a.example/x/\nhttps://c.example/\n");
  expect(outputOf(process.execPath, ["examples/node/bookmarks.js", first, second])).toBe(
    "https://www.a.example/x\nhttps://b.example/\nhttps://c.example/\n",
  );
});

test("the Deno example type-checks and filters lines, with no permissions", () => {
  const input = "https://youtu.be/abc?si=x&t=9\nnot a link\n";
  const args = ["run", "--check", "--no-lock", "--no-prompt", "examples/deno/filter.ts"];
  expect(outputOf(tool("deno"), args, { input })).toBe("https://youtu.be/abc?t=9\nnot a link\n");
});

test("the Bun example cleans Markdown", () => {
  const notes = file("notes.md", "Read [this](https://a.example/?utm_source=x&p=2).\n");
  expect(outputOf(tool("bun"), ["examples/bun/notes.ts", notes])).toBe("Read [this](https://a.example/?p=2).\n");
});

test("the example for embedders loads the bare module through @assemblyscript/loader", () => {
  const wasm = file("keys.wasm", compile({ preset: "samePage" }, { target: "wasm" }).wasm);
  const urls = ["http://www.a.example/x/?gclid=1", "https://bücher.example/a/../b", "not a link"];
  expect(outputOf(process.execPath, ["examples/wasm/keys.js", wasm, ...urls])).toBe(
    "https://a.example/x\nhttps://xn--bcher-kva.example/b\nnull\n",
  );
});
