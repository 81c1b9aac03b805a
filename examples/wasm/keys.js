// Prints the key of each URL through the bare module, as a service in any language would:
//   urlwash compile --preset samePage --target wasm --output keys.wasm
//   node examples/wasm/keys.js keys.wasm URL...
import { readFileSync } from "node:fs";
import loader from "@assemblyscript/loader";

const NEEDS_BROWSER = -2;

const [file, ...urls] = process.argv.slice(2);
const { memory, reserve, key, answer } = (await loader.instantiate(readFileSync(file))).exports;

/** The key, or the negative number that the module gave in its place. @param {string} url */
function ask(url) {
  const bytes = new TextEncoder().encode(url);
  const address = reserve(bytes.length);
  if (address < 0) return address;
  // Any call may grow the memory, so each view is made afresh.
  new Uint8Array(memory.buffer).set(bytes, address);
  const length = key(bytes.length);
  return length < 0 ? length : new TextDecoder().decode(new Uint8Array(memory.buffer, answer(), length));
}

/** @param {string} url */
function keyOf(url) {
  let result = ask(url);
  if (result === NEEDS_BROWSER) {
    const href = URL.parse(url.trim())?.href;
    if (href) result = ask(href);
  }
  return typeof result === "string" ? result : null;
}

for (const url of urls) console.log(keyOf(url));
