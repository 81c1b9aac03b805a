// What `findLinks` and the cleaning calls make of a scan, whatever the document's format.
import { ENTITY_MARK } from "../../assembly/layout.ts";
import { type Regions, type Scan, scan } from "./scan.ts";
import { serializedStringTest } from "./serialized.ts";

/**
 * A link in a document.
 *
 * @example
 * const [{ start, end }] = cleaner.findLinks(text);
 * text.slice(start, end); // the link as the document spells it
 */
export interface FoundLink {
  /** Offsets in UTF-16 code units, as `slice` takes them. */
  start: number;
  end: number;
  /** The link with the document's escapes undone. It has no scheme if it starts with `www.` or `//`. */
  url: string;
  /** `url` as far cleaned as is right wherever the link ends. */
  cleanUrl: string;
  /** What `cleanText` or `cleanHtml` writes in place of the text from `start` to `end`. */
  replacement: string;
  /** Something was removed, rewritten or unwrapped, and not only normalized. */
  isTracked: boolean;
}

type Decode = (entity: string) => string;

/** A URL of the core's with the entities that it has no name for, as they stood or as `decode` reads them. */
export function withEntities(url: string, decode: Decode = String): string {
  const mark = String.fromCharCode(ENTITY_MARK);
  if (!url.includes(mark)) return url;
  return url.replace(new RegExp(`${mark}(\\w+)${mark}`, "g"), (_, name) => decode(`&${name};`));
}

export function linksIn(job: Scan, text: string, batches: Iterable<Regions>, decode?: Decode): FoundLink[] {
  const links: FoundLink[] = [];
  const isSerialized = serializedStringTest(text);
  const onLink: Scan["onLink"] = ({ start, end, url, cleanUrl, replacement, isTracked }) => {
    if (isSerialized(start)) return;
    links.push({
      start,
      end,
      url: withEntities(url, decode),
      cleanUrl: withEntities(cleanUrl, decode),
      replacement,
      isTracked,
    });
  };
  for (const regions of batches) scan({ ...job, onLink }, text, regions);
  return links;
}

/** The text from `from` to `to`, which holds the regions, with their links cleaned. */
export function cleanedIn(job: Scan, text: string, batches: Iterable<Regions>, from = 0, to = text.length): string {
  const parts: string[] = [];
  let done = from;
  const isSerialized = serializedStringTest(text.slice(0, to));
  const onEdit: Scan["onEdit"] = (start, end, replacement) => {
    if (isSerialized(start)) return;
    parts.push(text.slice(done, start));
    if (replacement) parts.push(replacement);
    done = end;
  };
  for (const regions of batches) scan({ ...job, onEdit }, text, regions);
  if (!parts.length) return text.slice(from, to);
  // Joining copies, unless there is only one part. That would stay a slice, and keep a long input alive.
  if (done === to && parts.length === 1) return ` ${parts[0]}`.slice(1);
  parts.push(text.slice(done, to));
  return parts.join("");
}
