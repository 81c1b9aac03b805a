// The runtime denies memory, and the calls that follow are right all the same.
import { expect, test } from "vitest";
import { inChild } from "./child.js";

const OUT_OF_MEMORY = "RangeError: urlwash is out of WebAssembly memory";

// Under each cap another buffer is the first that cannot grow.
test.each([1, 2, 3, 4, 6, 8])("after URLs that outgrow %i MiB", (wasmMib) => {
  const { refusals, wrong } = inChild({ wasmMib }, async ({ createCleaner, thrownBy }) => {
    const cleaner = createCleaner({
      rules: [{ version: 1, name: "wrapper", rules: [{ id: "out", unwrap: { parameter: "to" } }] }],
      clean: { percentEncoding: "encode", queryOrder: "byPair" },
    });
    const wrap = (target) => `https://go.example/?to=${encodeURIComponent(target)}`;
    const calls = {
      cleanUrl: cleaner.cleanUrl,
      clean: (url) => cleaner.clean(url).cleanUrl,
      explain: (url) => cleaner.explain(url).cleanUrl,
      resolve: (url) => cleaner.resolve(url, "https://base.example/").cleanUrl,
      cleanLines: (url) => Buffer.from(cleaner.cleanLines(Buffer.from(url), "clean")).toString(),
    };
    const small = wrap("https://A.example/é?b&gclid=1&a");
    const snapshot = () => JSON.stringify([Object.values(calls).map((call) => call(small)), cleaner.explain(small)]);
    const before = snapshot();
    const refusals = new Set();
    const wrong = [];
    for (let count = 500; count <= 64_000; count *= 2) {
      const url = wrap(`https://a.example/${"é".repeat(count)}?${"b&gclid&".repeat(count)}a`);
      const expected = `https://a.example/${"%C3%A9".repeat(count)}?a${"&b".repeat(count)}`;
      for (const [name, call] of Object.entries(calls)) {
        const thrown = await thrownBy(() => call(url) === expected || wrong.push(`${name} of ${count}`));
        if (thrown) refusals.add(thrown);
        if (snapshot() !== before) wrong.push(`after ${name} of ${count}`);
      }
    }
    return { refusals: [...refusals], wrong };
  });
  expect({ refusals, wrong }).toEqual({ refusals: [OUT_OF_MEMORY], wrong: [] });
});

test("after a policy that does not fit", () => {
  const answers = inChild({ wasmMib: 2 }, async ({ createCleaner, thrownBy }) => {
    const small = createCleaner({ removeParameters: ["a"] });
    const removeParameters = Array.from({ length: 50_000 }, (_, index) => `name${index}`);
    const url = "https://a.example/?a&name1";
    return [
      small.cleanUrl(url),
      await thrownBy(() => createCleaner({ removeParameters }).cleanUrl(url)),
      small.cleanUrl(url),
    ];
  });
  expect(answers).toEqual(["https://a.example/?name1", OUT_OF_MEMORY, "https://a.example/?name1"]);
});

test("after a unique stream that runs out of room for its keys", () => {
  const answers = inChild({ wasmMib: 8 }, async ({ createCleaner, thrownBy }) => {
    const cleaner = createCleaner();
    const unique = (chunks) => ReadableStream.from(chunks).pipeThrough(cleaner.stream({ output: "unique" }));
    let input = "";
    function* distinctLines() {
      for (let chunk = 0; chunk < 1000; chunk++) {
        const lines = Array.from({ length: 1000 }, (_, line) => `https://a.example/${chunk}/${line}\n`).join("");
        input += lines;
        yield Buffer.from(lines + lines);
      }
    }
    let output = "";
    const thrown = await thrownBy(async () => {
      for await (const chunk of unique(distinctLines())) output += Buffer.from(chunk);
    });
    return {
      thrown,
      isRightSoFar: output.length > 2 ** 20 && output.endsWith("\n") && input.startsWith(output),
      nextCall: cleaner.cleanUrl("https://a.example/?gclid=1"),
      nextStream: await new Response(unique([Buffer.from("https://a.example/0/0\n".repeat(2))])).text(),
    };
  });
  expect(answers).toEqual({
    thrown: expect.stringMatching(/^RangeError: urlwash ran out of memory for the keys/),
    isRightSoFar: true,
    nextCall: "https://a.example/",
    nextStream: "https://a.example/0/0\n",
  });
});
