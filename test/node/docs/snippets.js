// Runs examples that state their results as `expression; // => value`. The comment may also start on the next line,
// and go on for several.
import { transformSync } from "esbuild";
import * as core from "urlwash";
import * as edge from "urlwash/edge";
import * as rules from "urlwash/rules";
import { expect } from "vitest";

const AsyncFunction = (async () => {}).constructor;
const LIBRARY = { ...core, ...edge, ...rules };

/** A statement starts in the first column, and its later lines are indented or start with a closing bracket. */
const CLAIM = /^([^\s)\]}].*(?:\n[ )\]}].*)*?);\s*\/\/ => (.*(?:\n\/\/ .*)*)/gm;
const IMPORT = /^import (?:(\w+)|(\{[^}]*\})) from ("[^"]+");/gm;

export function countClaims(code) {
  return code.split("// =>").length - 1;
}

export function evaluate(expression) {
  return new Function(`return (${expression});`)();
}

export function stripTypes(code) {
  return transformSync(code, { loader: "ts" }).code;
}

function executable(code) {
  return code
    .replace(IMPORT, (_, name, names, from) => `const ${names ?? `{ default: ${name} }`} = await load(${from});`)
    .replace(CLAIM, (_, actual, value) => {
      return `claim(${actual}, ${value.replaceAll("\n//", "\n")}, ${JSON.stringify(actual)});`;
    });
}

/** Each block sees the library's exports and what earlier blocks declared, and may declare the same names again. */
export async function runBlocks(blocks) {
  let checked = 0;
  const claim = (actual, expected, source) => {
    expect(actual, source).toEqual(expected);
    checked++;
  };
  const scope = { ...LIBRARY, claim, load: (specifier) => import(specifier) };
  const nested = blocks.reduceRight((inner, code) => `{\n${executable(code)}\n${inner}}`, "");
  await new AsyncFunction(...Object.keys(scope), stripTypes(nested))(...Object.values(scope));
  expect(checked, "the number of results that were checked").toBe(countClaims(blocks.join("\n")));
}
