import type { Policy } from "urlwash";
import type { FoundLinks } from "./find-links.ts";

/** JSON is JavaScript, and with `<` escaped it is safe inside a script element too. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll("<", "\\u003c");
}

/** A module that prints the result that the playground shows. */
export function codeFor(policy: Policy, text: string, { isList, links }: FoundLinks): string {
  const use = isList
    ? `const links = ${literal(links)};\n\nconsole.log(links.map(cleaner.cleanUrl).join("\\n"));`
    : `const text = ${literal(text)};\n\nconsole.log(cleaner.cleanText(text));`;
  return `import { createCleaner } from "urlwash";\n\nconst cleaner = createCleaner(${literal(policy)});\n\n${use}\n`;
}
