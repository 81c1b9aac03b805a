import { QuoteType, Tokenizer } from "htmlparser2";
import { EscapedText } from "./escaped-text.ts";
import { findLinks, type Range, replaceRanges } from "./links.ts";
import { type CleanUrl, cleanLinkInProse } from "./text.ts";

type RegionKind = "prose" | "url" | "srcset";

/** A text node or an attribute's value. */
interface Region extends Range {
  kind: RegionKind;
  /** What must be escaped there. */
  unsafe: RegExp;
}

const ATTRIBUTE_KINDS = new Map<string, RegionKind>([
  ...["href", "src", "action", "formaction", "cite", "poster", "data", "background", "xlink:href"].map(
    (name): [string, RegionKind] => [name, "url"],
  ),
  ["srcset", "srcset"],
  ["imagesrcset", "srcset"],
]);
/** Their text is code, form data or unparsed markup. */
const OPAQUE_ELEMENTS = new Set(["script", "style", "textarea", "xmp", "iframe", "noembed", "noframes", "plaintext"]);

const UNSAFE_IN_TEXT = /[&<>]/g;
const UNSAFE_IN_ATTRIBUTE: Record<QuoteType, RegExp> = {
  [QuoteType.Double]: /[&"<>]/g,
  [QuoteType.Single]: /[&"'<>]/g,
  [QuoteType.Unquoted]: /[&"'<>`\s]/g,
  [QuoteType.NoValue]: /[&"'<>`\s]/g,
};

function findRegions(html: string): Region[] {
  const regions: Region[] = [];
  let element = "";
  let kind: RegionKind | undefined;
  let value: Range | undefined;
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        element = html.slice(start, end).toLowerCase();
      },
      onclosetag() {
        element = "";
      },
      onattribname(start, end) {
        const name = html.slice(start, end).toLowerCase();
        kind = element === "meta" && name === "content" ? "prose" : ATTRIBUTE_KINDS.get(name);
        value = undefined;
      },
      onattribdata(start, end) {
        value = { start: value?.start ?? start, end };
      },
      onattribend(quote) {
        if (kind && value) regions.push({ ...value, kind, unsafe: UNSAFE_IN_ATTRIBUTE[quote] });
      },
      ontext(start, end) {
        // Mail programs break a long link's text with <wbr>, and half a link cannot be cleaned.
        const isBroken = html.slice(end, end + "<wbr".length).toLowerCase() === "<wbr";
        const wholeWordsEnd = isBroken ? start + html.slice(start, end).lastIndexOf(" ") + 1 : end;
        if (OPAQUE_ELEMENTS.has(element)) return;
        regions.push({ start, end: wholeWordsEnd, kind: "prose", unsafe: UNSAFE_IN_TEXT });
      },
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return regions;
}

function linksIn(text: string, kind: RegionKind): Range[] {
  if (kind === "prose") return findLinks(text);
  const link = kind === "url" ? /^(\s*)(https?:\/\/.*\S)/gis : /(^|[\s,])(https?:\/\/\S*[^\s,])/gi;
  return Array.from(text.matchAll(link), ({ 0: whole, 1: lead, index }) => ({
    start: index + lead.length,
    end: index + whole.length,
  }));
}

function cleanRegion(raw: string, { kind, unsafe }: Region, cleanUrl: CleanUrl): string | undefined {
  if (!/http/i.test(raw)) return undefined;
  const text = new EscapedText(raw);
  const links = linksIn(text.decoded, kind).map((link) => ({ ...text.rawRange(link), link }));
  return replaceRanges(raw, links, ({ link }) => {
    const original = text.decoded.slice(link.start, link.end);
    let cleaned = kind === "prose" ? cleanLinkInProse(text.decoded, link, cleanUrl) : cleanUrl(original);
    // In a srcset, a final comma would end the candidate.
    if (kind === "srcset") cleaned = cleaned?.replace(/,$/, "%2C");
    return cleaned === undefined || cleaned === original ? undefined : text.spell(cleaned, link, unsafe);
  });
}

export function cleanHtml(html: string, cleanUrl: CleanUrl): string {
  const clean = (region: Region): string | undefined =>
    cleanRegion(html.slice(region.start, region.end), region, cleanUrl);
  return replaceRanges(html, findRegions(html), clean);
}
