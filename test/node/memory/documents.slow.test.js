import { expect, test } from "vitest";
import { inChild } from "./child.js";

test("what is kept from a document does not keep it alive, and the core does not grow with it", () => {
  const { added, core, kept } = inChild({}, ({ createCleaner, liveMemories }) => {
    const { cleanText, cleanHtml, findLinks } = createCleaner();
    const heap = () => {
      gc();
      return process.memoryUsage().heapUsed;
    };
    const link = (index) => `https://a.example/story/${index}?utm_a=`;
    cleanText(`${link(0)}1 `.repeat(200_000));
    const core = liveMemories()[0].buffer.byteLength;
    const filler = "x".repeat(1 << 20);
    const resultsOf = (index) => [
      findLinks(`${link(index)}1 ${filler}`)[0].cleanUrl,
      cleanText(link(index) + filler),
      cleanText(`See ${link(index)}${filler}.`),
      cleanHtml(link(index) + filler),
    ];
    resultsOf(0);
    const before = heap();
    const kept = Array.from({ length: 25 }, (_, index) => resultsOf(index));
    return { added: heap() - before, core, kept: kept[1] };
  });
  const clean = "https://a.example/story/1";
  expect(kept).toEqual([clean, clean, `See ${clean}.`, clean]);
  // The engine holds on to the last text that a regular expression saw.
  expect(added).toBeLessThan(3 << 20);
  expect(core).toBeLessThan(4 << 20);
});
