import { decodeHTMLAttribute } from "entities/decode";
import { string } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { HtmlReader } from "./html-reader.ts";
import { cleanedIn, type FoundLink, linksIn } from "./links.ts";
import type { Regions } from "./scan.ts";

function regionsOf(html: string): Iterable<Regions> {
  return new HtmlReader(html).readAll(html);
}

export function cleanHtml(policy: CompiledPolicy, html: string): string {
  return cleanedIn({ policy, flags: 0 }, html, regionsOf(string(html, "html")));
}

export function findLinksInHtml(policy: CompiledPolicy, html: string): FoundLink[] {
  return linksIn({ policy, flags: 0 }, html, regionsOf(string(html, "text")), (entity) => decodeHTMLAttribute(entity));
}
