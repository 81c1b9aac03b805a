import { createCleaner } from "urlwash";
import { expect, test } from "vitest";

const cleaner = createCleaner();
const LIMIT = 2 * 1024 * 1024;

// One character a byte, so that a test can hold bytes that are not UTF-8.
const bytesOf = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

async function streamed(chunks, output, { stream } = cleaner) {
  const source = new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  const pieces = [];
  const reader = source.pipeThrough(stream({ output })).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) pieces.push(read.value);
  return pieces.map(textOf).join("");
}

const INPUT = "\xef\xbb\xbfhttp://a/?gclid=1\r\n\nbad\xff\r\nhttp://a\nhttp://b/\xe9/?z&utm_a&y\nbad\xff\nhttp://A/#f";
const ANSWERS = {
  clean: "http://a/\r\n\nbad\xff\r\nhttp://a\nhttp://b/\xe9/?z&y\nbad\xff\nhttp://a/#f",
  key: "http://a\r\n\n\r\nhttp://a\nhttp://b/\xe9?y&z\n\nhttp://a",
  unique: "\xef\xbb\xbfhttp://a/?gclid=1\r\n\nbad\xff\r\nhttp://b/\xe9/?z&utm_a&y\nbad\xff\n",
};

test.each(["clean", "key"])("cleanLines answers each line under %s", (output) => {
  expect(textOf(cleaner.cleanLines(bytesOf(INPUT), output))).toBe(ANSWERS[output]);
  expect(cleaner.cleanLines(new Uint8Array(0), output)).toHaveLength(0);
});

test.each(Object.keys(ANSWERS))("a stream gives the same under %s wherever it is cut", async (output) => {
  const bytes = bytesOf(INPUT);
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await streamed([bytes.slice(0, cut), bytes.slice(cut)], output)).toBe(ANSWERS[output]);
  }
});

test("a line over the limit is invalid, and one at the limit is not", async () => {
  const line = (length) => "http://a/?gclid=".padEnd(length, "x");
  const bytes = new TextEncoder().encode(
    `${line(LIMIT)}\r\n${line(LIMIT + 1)}\r\n${line(LIMIT + 99_999)}\r\nhttp://b/`,
  );
  expect(await streamed([bytes], "key")).toBe("http://a\r\n\r\n\r\nhttp://b");
  const lengths = new TextDecoder().decode(cleaner.cleanLines(bytes, "clean")).split("\r\n");
  expect(lengths.map(({ length }) => length)).toEqual([9, LIMIT + 1, LIMIT + 99_999, 9]);
});

test("unique stays exact while its table grows, and two streams keep apart", async () => {
  const urls = Array.from({ length: 30_000 }, (_, index) => `http://a/${"p".repeat(index % 40)}${index}\n`);
  const again = urls.map((url) => url.replace("\n", "/?gclid=1\n"));
  const chunks = [urls, again].map((lines) => new TextEncoder().encode(lines.join("")));
  const outputs = await Promise.all([streamed(chunks, "unique"), streamed(chunks.toReversed(), "unique")]);
  expect(outputs[0] === urls.join("") && outputs[1] === again.join("")).toBe(true);
});

test("an output is the caller's own, whatever is cleaned next", () => {
  const first = cleaner.cleanLines(bytesOf("http://a/?gclid=1\n"), "clean");
  cleaner.cleanLines(bytesOf("http://bbbbbbbb/\n"), "clean");
  expect(textOf(first)).toBe("http://a/\n");
});

test.each([
  ["clean", "http://a/\nhttp://b/\nhttp://a/\n\xef\xbb\xbfbad\n"],
  ["key", "http://a\nhttp://b\nhttp://a\n\n"],
  ["unique", "\xef\xbb\xbfhttp://a/?gclid=1\n\xef\xbb\xbfhttp://b/\n\xef\xbb\xbfbad\n"],
])("under the browser's parser, %s lines of joined files skip each byte order mark", async (output, expected) => {
  const joined = "\xef\xbb\xbfhttp://a/?gclid=1\n\xef\xbb\xbfhttp://b/\nhttp://a/\n\xef\xbb\xbfbad\n";
  expect(await streamed([bytesOf(joined)], output, createCleaner({ parser: "browser" }))).toBe(expected);
});
