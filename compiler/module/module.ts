// Joins a policy, a core and a template into an ES module. A template is a bundle of a file in entries/, in which
// the names that are declared here were left unbound, so nothing in it is rewritten.
import type { StandalonePolicy } from "./ahead.ts";
import { jsonOf, sourceOf } from "./source.ts";

/** `loader` is one of loader.ts. */
export function moduleOf(standalone: StandalonePolicy, loader: string, template: string): string {
  const { description, fingerprint, compiled } = standalone;
  return `${description.map((line) => `// ${line}\n`).join("")}${loader}const COMPILED_POLICY = ${sourceOf(compiled)};
const COMPILED_FINGERPRINT = ${jsonOf(fingerprint)};

${template}`;
}
