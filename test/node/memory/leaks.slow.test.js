// There is no call to dispose of anything, so nothing may need one.
import { expect, test } from "vitest";
import { inChild } from "./child.js";

test("50,000 cleaners in one synchronous loop leave the core's memory and the heap flat", () => {
  const { early, late, wrong } = inChild({}, ({ createCleaner, liveMemories }) => {
    let wrong = 0;
    const sizesAfter = (first, last) => {
      for (let index = first; index < last; index++) {
        const rules = [{ version: 1, name: "one", rules: [{ id: "one", remove: [`p${index}`] }] }];
        if (createCleaner({ rules }).explain(`https://a.example/?p${index}&p`).cleanUrl !== "https://a.example/?p")
          wrong++;
      }
      gc();
      gc();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return { core: liveMemories().map((memory) => memory.buffer.byteLength), heap: heapUsed + arrayBuffers };
    };
    return { early: sizesAfter(0, 5000), late: sizesAfter(5000, 50_000), wrong };
  });
  expect(wrong).toBe(0);
  expect(early.core).toHaveLength(1);
  expect(late.core).toEqual(early.core);
  // Under 50 bytes a cleaner.
  expect(late.heap - early.heap).toBeLessThan(2 * 2 ** 20);
});

test("the memory of a unique stream goes with it", () => {
  const counts = inChild({}, async ({ createCleaner, liveMemories }) => {
    const cleaner = createCleaner();
    cleaner.clean("https://a.example/");
    const streams = Array.from({ length: 20 }, () => cleaner.stream({ output: "unique" }));
    const whileOpen = liveMemories().length;
    const run = (stream) => new Response(new Response("https://a.example/\n").body.pipeThrough(stream)).text();
    await Promise.all(streams.splice(0).map(run));
    for (let round = 0; round < 5; round++) {
      // A WeakRef holds on until the task ends.
      await new Promise(setImmediate);
      gc();
    }
    return [whileOpen, liveMemories().length];
  });
  expect(counts).toEqual([21, 1]);
});

test("a short result does not keep a long input alive", () => {
  const { added, kept } = inChild({ heapMib: 512 }, ({ clean, cleanUrl, comparisonKey }) => {
    const heap = () => {
      gc();
      return process.memoryUsage().heapUsed;
    };
    const tracker = (index) => `utm_content=${String(index).padEnd(1 << 20, "x")}`;
    const before = heap();
    const results = Array.from({ length: 25 }, (_, index) => [
      cleanUrl(`https://a.example/some/page?${tracker(index)}`),
      cleanUrl(`https://a.example/some/page?${tracker(index)}&and=another-pair`),
      comparisonKey(`https://a.example/some/page?${tracker(index)}`),
      clean(`https://a.example/some/page?${tracker(index)}`).cleanUrl,
    ]);
    return { added: heap() - before, kept: results.flat().length };
  });
  expect(kept).toBe(100);
  expect(added).toBeLessThan(4 * 2 ** 20);
});
