import { createCleaner } from "urlwash";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const LINES_A_CHUNK = 500;

/** The input's URLs over and over, each with a number that makes it distinct. @param {string} text @param {number} count */
function distinctChunks(text, count) {
  const halves = text.match(/^https?:\/\/[a-z\d.-]+\/[!-~]*$/gm).map((url) => /^(.*?\/\/.*?\/)(.*)/.exec(url));
  const line = (/** @type {number} */ index) => {
    const [, origin, rest] = halves[index % halves.length];
    return `${origin}${index}/${rest}\n`;
  };
  return Array.from({ length: count / LINES_A_CHUNK }, (_, chunk) =>
    encoder.encode(Array.from({ length: LINES_A_CHUNK }, (_, index) => line(chunk * LINES_A_CHUNK + index)).join("")),
  );
}

/** @typedef {(cleaner: import("urlwash").Cleaner, chunks: Uint8Array[]) => Promise<number>} Method Returns the bytes kept. */

/** @type {Record<string, Method>} */
const METHODS = {
  async stream(cleaner, chunks) {
    let bytes = 0;
    for await (const kept of ReadableStream.from(chunks).pipeThrough(cleaner.stream({ output: "unique" }))) {
      bytes += kept.length;
    }
    return bytes;
  },
  async set(cleaner, chunks) {
    const seen = new Set();
    let bytes = 0;
    for (const chunk of chunks) {
      for (const url of decoder.decode(chunk.subarray(0, -1)).split("\n")) {
        if (seen.size < seen.add(cleaner.comparisonKey(url)).size) bytes += url.length + 1;
      }
    }
    return bytes;
  },
};

/** @param {{ text: string, count: number, method: string }} job */
export async function measure({ text, count, method }) {
  const cleaner = createCleaner();
  const chunks = distinctChunks(text, count);
  const keyBytes = chunks.reduce((sum, chunk) => sum + cleaner.cleanLines(chunk, "key").length, 0) - count;

  // The stream's instance of the core is private, so it is caught as it is made.
  let memory;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      memory = instance.exports.memory;
      return instance;
    },
  });
  const start = performance.now();
  const kept = await METHODS[method](cleaner, chunks);
  const nanoseconds = ((performance.now() - start) * 1e6) / count;
  if (kept !== chunks.reduce((sum, chunk) => sum + chunk.length, 0)) throw new Error("A distinct URL was dropped");
  return { nanoseconds, keyBytes: keyBytes / count, overhead: memory && (memory.buffer.byteLength - keyBytes) / count };
}
