import type { Policy } from "urlwash";
import { LINK_LINE, type Reading } from "./reading.ts";

/** JSON is JavaScript, and with `<` escaped it is safe inside a script element too. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll("<", "\\u003c");
}

function useOf(text: string, { isList, otherLines }: Reading): string {
  if (!isList) return `const text = ${literal(text)};\n\nconsole.log(cleaner.cleanText(text));`;
  const lines = `const lines = ${literal(text.split("\n"))};\n\n`;
  if (!otherLines) return `${lines}console.log(lines.map(cleaner.cleanUrl).join("\\n"));`;
  return `${lines}const LINK_LINE = ${LINK_LINE};
const cleanLine = (line) => (LINK_LINE.test(line) ? cleaner.cleanUrl(line) : cleaner.cleanText(line));

console.log(lines.map(cleanLine).join("\\n"));`;
}

/** A module that prints the result that the playground shows. */
export function codeFor(policy: Policy, text: string, reading: Reading): string {
  const start = `import { createCleaner } from "urlwash";\n\nconst cleaner = createCleaner(${literal(policy)});`;
  return `${start}\n\n${useOf(text, reading)}\n`;
}
