// What `urlwash compile` makes of a policy, without starting the command.
import { readFileSync } from "node:fs";
import { compileFiles } from "../../dist/compiler/module/files.js";

export const INVALID = -1;
export const NEEDS_BROWSER = -2;

/** It has something of every stage, and regular expressions that become tables. */
export const OWN_POLICY = {
  preset: "recommended",
  parser: "browser",
  unwrap: "auto",
  removeParameters: ["session", "mine_*"],
  keepParameters: ["utm_id"],
  hostAliases: { "old.shop.example": "shop.example" },
  key: { subdomains: "remove", idna: "ascii", forceScheme: "https" },
  rules: [
    {
      version: 1,
      name: "shop",
      rules: [
        { id: "campaigns", hosts: ["shop.*"], remove: [{ regex: "c\\d+" }] },
        { id: "pages", key: { ignore: ["page"] } },
      ],
    },
  ],
};

/** `core` stands in for the one that the policy would get. */
export function compile(policy, { target = "module", documents = false, coreFile = "core.wasm", core } = {}) {
  const read = (path) =>
    (path.endsWith(".wasm") && core) || readFileSync(new URL(`../../dist/${path}`, import.meta.url));
  return compileFiles(policy, { target, documents, coreFile, read });
}

/** From a `data:` URL, where no import of its own could resolve. */
export function importCompiled(policy, options) {
  return import(`data:text/javascript;base64,${Buffer.from(compile(policy, options).module).toString("base64")}`);
}

/** A bare module with `cleanUrl` and `comparisonKey`. They give bytes for bytes, text for text, or the negative number. */
export function instantiateBare(policy, core) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compile(policy, { target: "wasm", core }).wasm));
  const asking = (call) => (url) => {
    const bytes = Buffer.from(url);
    const address = exports.reserve(bytes.length);
    if (address < 0) return address;
    new Uint8Array(exports.memory.buffer).set(bytes, address);
    const length = call(bytes.length);
    if (length < 0) return length;
    const answer = Buffer.from(exports.memory.buffer, exports.answer(), length);
    return typeof url === "string" ? answer.toString() : Buffer.from(answer);
  };
  return { exports, cleanUrl: asking(exports.clean), comparisonKey: asking(exports.key) };
}

/** What a bare module must give where it does not give -2. */
export function libraryAnswers(cleaner, url) {
  const { cleanUrl, comparisonKey, isValid } = cleaner.clean(url);
  return isValid ? { cleanUrl, comparisonKey } : { cleanUrl: INVALID, comparisonKey: INVALID };
}
