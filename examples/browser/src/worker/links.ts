// The links of a text. The cards, the counts and the copy are all made from this one list.
import type { Cleaner, FoundLink } from "urlwash";
import type { Link, Row } from "../messages.ts";

export type LocatedLink = Link & Pick<FoundLink, "start" | "end">;

/** In a text a link may start with `www.`, and the calls on URLs need a scheme. */
export function withScheme(url: string): string {
  return /^www\./i.test(url) ? `https://${url}` : url;
}

export function linksOf(text: string, cleaner: Cleaner): LocatedLink[] {
  return cleaner.findLinks(text).map((found, index) => {
    const { start, end, url, replacement } = found;
    const written = text.slice(start, end);
    const cleanUrl = replacement === written ? url : found.cleanUrl;
    const isDone = cleaner.cleanUrl(withScheme(url)) === withScheme(cleanUrl);
    const withheld = isDone ? [] : cleaner.explain(withScheme(cleanUrl)).changes;
    return { number: index + 1, start, end, written, replacement, url, cleanUrl, withheld };
  });
}

/** The text from `from` to `to`, which holds the links, with one of their forms in the place of each. */
export function splice(
  text: string,
  links: LocatedLink[],
  form: "replacement" | "cleanUrl",
  from = 0,
  to = text.length,
): string {
  const parts = links.map((link, index) => text.slice(links[index - 1]?.end ?? from, link.start) + link[form]);
  return parts.join("") + text.slice(links.at(-1)?.end ?? from, to);
}

/**
 * The clean links as a list, and the lines that it leaves out. A line of one word that starts with a link is listed
 * whole, since the rest may be part of that link, as the dot of `/wiki/Apple_Inc.` is.
 */
export function listOf(text: string, links: LocatedLink[]): { listed: Row[]; linkless: Row[] } {
  const linkless: Row[] = [];
  let [lineEnd, next] = [-1, 0];
  const listed = text.split("\n").flatMap((line, index) => {
    const [lineStart, first] = [lineEnd + 1, next];
    lineEnd = lineStart + line.length;
    while (links[next]?.start < lineEnd) next++;
    const own = links.slice(first, next);
    if (!own.length && line.trim()) linkless.push({ number: index + 1, text: line });
    const isLoneWord = own[0]?.start === lineStart + line.search(/\S/) && !/\s/.test(line.trim());
    if (isLoneWord) return { number: own[0].number, text: splice(text, own, "cleanUrl", lineStart, lineEnd).trim() };
    return own.map(({ number, cleanUrl }) => ({ number, text: cleanUrl }));
  });
  return { listed, linkless };
}
