import { findLinks, type Range, replaceRanges, SENTENCE_PUNCTUATION } from "./links.ts";

export type CleanUrl = (url: string) => string;

/** An IPv6 host, which needs its brackets, or a character that could end a link or be read as markup. */
const MARKUP = /(?<=^[a-z]+:\/\/)\[[\da-f:.]+\]|[^\w\-.~:/?#@!$&+,;=%()\p{L}\p{N}\p{M}]/giu;
const AMPERSAND = /\\&|&(?:amp;|#38;|#x26;)?/gi;
const encoder = new TextEncoder();

function percentEncode(char: string): string {
  return Array.from(encoder.encode(char), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
}

function countMarkup(url: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [char] of url.matchAll(MARKUP)) counts.set(char, (counts.get(char) ?? 0) + 1);
  return counts;
}

function isBalanced(url: string, opener: string, closer: string): boolean {
  let depth = 0;
  for (const char of url) {
    if (char === opener) depth++;
    else if (char === closer && --depth < 0) return false;
  }
  return depth === 0;
}

/** Encodes what cleaning laid bare and would end the link early, as a `)` in an unwrapped target does. */
function keepInsideLink(cleaned: string, original: string): string {
  const [before, after] = [countMarkup(original), countMarkup(cleaned)];
  const hasLooseBracket = !isBalanced(cleaned, "[", "]");
  const safe = cleaned.replace(MARKUP, (char) => {
    const isNew = (after.get(char) ?? 0) > (before.get(char) ?? 0);
    const isHost = char.length > 2;
    return !isHost && (isNew || (hasLooseBracket && "[]".includes(char))) ? percentEncode(char) : char;
  });
  return isBalanced(safe, "(", ")") ? safe : safe.replace(/[()]/g, percentEncode);
}

/** A value may follow that was taken for prose, or the link may end in a soft line break of quoted-printable mail. */
function mayGoOn(link: string, after: string): boolean {
  if (!link.endsWith("=")) return false;
  const isOnlyEqualsSign = link.indexOf("=") === link.length - 1;
  return /^[*$]?[\p{L}[{|]/u.test(after) || link.includes("=3D") || (isOnlyEqualsSign && /^[\r\n]/.test(after));
}

/** The clean form of a link in prose, or `undefined` to leave it. */
export function cleanLinkInProse(text: string, { start, end }: Range, cleanUrl: CleanUrl): string | undefined {
  const link = text.slice(start, end);
  const cleaned = cleanUrl(link);
  if (cleaned === link) return undefined;
  const lastPair = link.slice(Math.max(link.lastIndexOf("&"), link.lastIndexOf("?")) + 1);
  if (mayGoOn(link, text.slice(end, end + 2)) && !cleaned.endsWith(lastPair)) return undefined;
  const safe = keepInsideLink(cleaned, link);
  const last = safe[safe.length - 1];
  const isDelimited = /[(<"']/.test(text[start - 1] ?? "");
  return !isDelimited && SENTENCE_PUNCTUATION.includes(last) ? safe.slice(0, -1) + percentEncode(last) : safe;
}

/** Markdown and feeds may escape every `&` of a link. Where only some are, there is no telling which separate. */
function throughEscapes(cleanUrl: CleanUrl): CleanUrl {
  return (link) => {
    const [spelling = "&", other] = new Set(link.match(AMPERSAND));
    return other ? link : cleanUrl(link.replaceAll(spelling, "&")).replaceAll("&", spelling);
  };
}

export function cleanText(text: string, cleanUrl: CleanUrl): string {
  const cleanLink = throughEscapes(cleanUrl);
  return replaceRanges(text, findLinks(text), (link) => cleanLinkInProse(text, link, cleanLink));
}
