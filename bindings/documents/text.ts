// Documents of no known format. Nothing here imports the HTML reader, so a bundle can do without it.
import { Syntax } from "../../assembly/layout.ts";
import { string } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { cleanedIn, type FoundLink, linksIn } from "./links.ts";
import { flagsOfStart } from "./scan.ts";

export function cleanText(policy: CompiledPolicy, text: string): string {
  const flags = flagsOfStart(string(text, "text"));
  return cleanedIn({ policy, flags }, text, [[0, text.length, Syntax.Text]]);
}

export function findLinksInText(policy: CompiledPolicy, text: string): FoundLink[] {
  const flags = flagsOfStart(string(text, "text"));
  return linksIn({ policy, flags }, text, [[0, text.length, Syntax.Text]]);
}
