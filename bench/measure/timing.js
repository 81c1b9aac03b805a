/** A pass does all the work once, and returns a number that depends on every output. @typedef {() => number | Promise<number>} Pass */

const ROUNDS = 7;
/** Long enough to hold several garbage collections, so that a contender pays for its own and reuses their memory. */
const SAMPLE_MS = 250;

/**
 * Milliseconds a pass: the best of several samples, taken in turns so that drift falls on all alike.
 * @param {Record<string, Pass>} passes
 */
export async function timePasses(passes) {
  /** @type {Record<string, number>} */
  const best = {};
  let checksum = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, pass] of Object.entries(passes)) {
      const start = performance.now();
      let count = 0;
      do {
        checksum += await pass();
        count++;
      } while (performance.now() - start < SAMPLE_MS);
      best[name] = Math.min(best[name] ?? Infinity, (performance.now() - start) / count);
    }
  }
  if (Number.isNaN(checksum)) throw new Error("A pass returned no number");
  return best;
}

/** Reading a character makes the engine flatten a string that it has put off joining. @param {string | null} text */
export function consume(text) {
  return text ? text.charCodeAt(text.length - 1) : 0;
}

/** Strings of their own, as they come from a request or a parser, and not views of one long text. @param {string} text */
export function splitUrls(text) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return text
    .trimEnd()
    .split("\n")
    .map((line) => decoder.decode(encoder.encode(line)));
}

/** @param {string[]} urls @param {(url: string) => string | null} call @returns {Pass} */
export function eachUrl(urls, call) {
  return () => {
    let sum = 0;
    for (let index = 0; index < urls.length; index++) sum += consume(call(urls[index]));
    return sum;
  };
}

const CHUNK_BYTES = 1 << 16;

/** Through a stream in the chunks of a file read. @param {Uint8Array} bytes @param {() => TransformStream} open @returns {Pass} */
export function throughStream(bytes, open) {
  return async () => {
    let start = 0;
    const source = new ReadableStream({
      pull(controller) {
        controller.enqueue(bytes.subarray(start, start + CHUNK_BYTES));
        start += CHUNK_BYTES;
        if (start >= bytes.length) controller.close();
      },
    });
    const reader = source.pipeThrough(open()).getReader();
    let length = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) length += read.value.length;
    return length;
  };
}
