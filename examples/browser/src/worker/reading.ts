// A list is read a line at a time, so that an invalid link can be explained. In all else, the cleaner finds the links.
import type { Cleaner } from "urlwash";

/** One word that starts with a scheme, a host or a path. Whether it is a valid URL is for the cleaner to say. */
export const LINK_LINE = /^\s*(?:[a-z][a-z\d+.-]*:|[\p{L}\d-]+\.(?=[\p{L}\d])|\/)\S+\s*$/iu;

export interface Reading {
  isList: boolean;
  /** The lines of a list that are no link, such as its header. */
  otherLines: number;
  links: string[];
  result: string;
}

function isLink(line: string): boolean {
  return LINK_LINE.test(line);
}

/** Half of the lines are links, and they are not the rows of a table, whose other cells would pass for part of them. */
function isList(lines: string[], linkLines: string[]): boolean {
  const isTable = linkLines.length > 0 && !isLink(lines[0]) && lines.every((line) => /[,;|]/.test(line));
  return 2 * linkLines.length >= lines.length && !isTable;
}

export function read(text: string, { cleanUrl, cleanText, findLinks }: Cleaner): Reading {
  const linksIn = (prose: string): string[] => findLinks(prose).map(({ url }) => url);
  const lines = text.split("\n");
  const filled = lines.filter((line) => line.trim());
  const linkLines = filled.filter(isLink);
  if (!isList(filled, linkLines))
    return { isList: false, otherLines: 0, links: linksIn(text), result: cleanText(text) };
  return {
    isList: true,
    otherLines: filled.length - linkLines.length,
    links: filled.flatMap((line) => (isLink(line) ? line : linksIn(line))),
    result: lines.map((line) => (isLink(line) ? cleanUrl(line) : cleanText(line))).join("\n"),
  };
}
