// Each limit of docs/api.md refuses in words, where going on would have exhausted the memory.
import { expect, test } from "vitest";
import { inChild } from "./child.js";

test("a URL of 32 MiB is too long for every call, without being copied", () => {
  const answers = inChild({ wasmMib: 2 }, ({ createCleaner }) => {
    const cleaner = createCleaner();
    const url = "https://a.example/?gclid=".padEnd(2 ** 25, "x");
    const results = [
      cleaner.clean(url),
      cleaner.explain(url),
      cleaner.resolve(url, "https://a.example/"),
      cleaner.resolve("a", url),
    ];
    return {
      codes: results.map((result) => result.validationErrors[0].code),
      isSame: cleaner.cleanUrl(url) === url,
      key: cleaner.comparisonKey(url),
      decision: cleaner.decideRequest({ url, type: "navigation" }),
      next: cleaner.cleanUrl("https://a.example/?gclid=1"),
    };
  });
  expect(answers).toEqual({
    codes: Array(4).fill("too-long"),
    isSame: true,
    key: null,
    decision: { action: "allow" },
    next: "https://a.example/",
  });
});

test("a line of 256 MiB goes through a stream without being held", () => {
  const { text, mostHeld } = inChild({ wasmMib: 16 }, async ({ createCleaner }) => {
    let mostHeld = 0;
    async function* chunks() {
      const mebibyte = Buffer.alloc(2 ** 20, "x");
      yield Buffer.from("https://a.example/");
      for (let count = 0; count < 256; count++) {
        yield mebibyte;
        mostHeld = Math.max(mostHeld, process.memoryUsage().arrayBuffers);
      }
      yield Buffer.from("\nhttps://b.example/\n");
    }
    const keys = ReadableStream.from(chunks()).pipeThrough(createCleaner().stream({ output: "key" }));
    return { text: await new Response(keys).text(), mostHeld };
  });
  expect(text).toBe("\nhttps://b.example\n");
  expect(mostHeld).toBeLessThan(32 * 2 ** 20);
});

test.each(["importBrave", "importCleanLinks", "importClearUrls", "importRemoveParam"])(
  "%s refuses a list of over 16 MiB before parsing it",
  (data) => {
    const thrown = inChild({ data }, (tools, name) => tools.thrownBy(() => tools[name](`[${"{},".repeat(6e6)}{}]`)));
    expect(thrown).toMatch(/^RangeError: .* at most 16 MiB$/);
  },
);

test("a policy takes 100,000 rules and 28 isolated sets, and no more", () => {
  const answers = inChild({ heapMib: 256, wasmMib: 128 }, async ({ createCleaner, thrownBy }) => {
    const setOf = (length, isolated) => {
      const rules = Array.from({ length }, (_, index) => ({
        id: `${index}`,
        hosts: [`h${index}.example`],
        remove: ["a"],
      }));
      return { version: 1, name: "many", isolated, rules };
    };
    const isolatedSets = (length) => Array.from({ length }, () => setOf(1, true));
    const refusalOf = (rules) => thrownBy(() => createCleaner({ rules }));
    return [
      await refusalOf([{ version: 1, name: "vast", rules: Array(1e9) }]),
      await refusalOf([setOf(100_000), setOf(1)]),
      await refusalOf(isolatedSets(29)),
      createCleaner({ rules: [setOf(100_000)] }).cleanUrl("https://h99999.example/?a&b"),
      createCleaner({ rules: isolatedSets(28) }).cleanUrl("https://h0.example/?a&b"),
    ];
  });
  expect(answers).toEqual([
    "TypeError: policy.rules[0].rules.length must be at most 100000, not 1000000000",
    "TypeError: the number of rules in policy.rules must be at most 100000, not 100001",
    "TypeError: the number of isolated sets in policy.rules must be at most 28, not 29",
    "https://h99999.example/?b",
    "https://h0.example/?b",
  ]);
});

test("too many rules are refused before all are copied, however they are split into sets", () => {
  const thrown = inChild({}, ({ createCleaner, thrownBy }) => {
    const rules = Array.from({ length: 50_000 }, (_, index) => ({ id: `${index}`, remove: ["a"] }));
    return thrownBy(() => createCleaner({ rules: Array(200).fill({ version: 1, name: "again", rules }) }));
  });
  expect(thrown).toBe("TypeError: the number of rules in policy.rules must be at most 100000, not 150000");
});

test("8 wrappers are undone, of 8, 9 or 50,000", () => {
  const answers = inChild({}, ({ createCleaner }) => {
    const wrapper = "https://go.example/to/";
    const rules = [{ version: 1, name: "wrappers", rules: [{ id: "to", unwrap: { after: "/to/" } }] }];
    const cleaner = createCleaner({ rules });
    return [8, 9, 50_000].map((depth) => {
      const { cleanUrl, warnings } = cleaner.clean(`${wrapper.repeat(depth)}https://a.example/`);
      return [cleanUrl.split(wrapper).length - 1, ...warnings.map(({ code }) => code)];
    });
  });
  expect(answers).toEqual([[0], [1, "unwrap-limit"], [49_992, "unwrap-limit"]]);
});

test("a list that is nested 100,000 deep is refused, and does not overflow the stack", () => {
  const thrown = inChild({}, ({ importCleanLinks, thrownBy }) => {
    const text = `${'{".a":'.repeat(100_000)}{"actions":{"remove":["x"]}}${"}".repeat(100_000)}`;
    return thrownBy(() => importCleanLinks(text));
  });
  expect(thrown).toMatch(/^TypeError: .*(?:deep|nest)/);
});
