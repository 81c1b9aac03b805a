// Growing the memory detaches every view of it. Only a fresh process is sure to grow at the moment that a test wants.
import { expect, test } from "vitest";
import { inChild } from "./child.js";

test("between the chunks of a stream, inside an iterator, and between link and base", () => {
  const answers = inChild({ wasmMib: 128 }, async ({ createCleaner, liveMemories }) => {
    const cleaner = createCleaner();
    const sizes = new Set();
    const noteSize = () => sizes.add(liveMemories()[0].buffer.byteLength);
    const grow = (length) => {
      createCleaner({ preset: "crawler" }).clean("https://a.example/".padEnd(length, "x"));
      noteSize();
    };
    // The core starts at the first call.
    grow(0);

    const link = `?gclid=1&${"a".repeat(40_000)}`;
    const base = `https://a.example/${"b".repeat(40_000)}`;
    const isResolved = cleaner.resolve(link, base).cleanUrl === base + link.replace("gclid=1&", "");
    noteSize();

    const { readable, writable } = cleaner.stream();
    const streamed = new Response(readable).text();
    const writer = writable.getWriter();
    await writer.write(Buffer.from("https://a.example/?gclid=1\nhttps://b.example/?gc"));
    grow(300_000);
    await writer.write(Buffer.from("lid=1&b\n"));
    await writer.close();

    function* urls() {
      yield "https://a.example/é";
      grow(1_000_000);
      yield "https://a.example/é/";
    }
    return { isResolved, streamed: await streamed, urls: cleaner.deduplicate(urls()).urls, growths: sizes.size - 1 };
  });
  expect(answers).toEqual({
    isResolved: true,
    streamed: "https://a.example/\nhttps://b.example/?b\n",
    urls: ["https://a.example/é"],
    growths: 3,
  });
});

test("while the core waits for the answer of a regular expression", () => {
  const answers = inChild({}, ({ createCleaner, liveMemories }) => {
    const long = "y".repeat(500_000);
    const rules = [{ id: "long", rewrite: { regex: "(x)\\1", replace: long } }];
    const cleaner = createCleaner({ rules: [{ version: 1, name: "long", rules }] });
    cleaner.clean("https://a.example/");
    const before = liveMemories()[0].buffer.byteLength;
    const { cleanUrl, removedParameters } = cleaner.explain("https://a.example/xx?utm_é=1&a");
    return [
      cleanUrl === `https://a.example/${long}?a`,
      removedParameters,
      liveMemories()[0].buffer.byteLength > before,
    ];
  });
  expect(answers).toEqual([true, ["utm_é"], true]);
});
