// Cleans the links of a page as it streams by.
import type { Cleaner } from "urlwash";
import { asEdited, isReadable, mustKeepBytes } from "./encoding.ts";

const BEFORE = '<a href="';
const AFTER = '">';

/** HTMLRewriter neither decodes nor escapes `&amp;` and its kin, and `cleanHtml` does both. */
function cleanAbsolute(href: string, cleaner: Cleaner): string {
  return cleaner.cleanHtml(BEFORE + href + AFTER).slice(BEFORE.length, -AFTER.length);
}

/** A relative link stays relative: only its query and fragment can change. */
function cleanRelative(href: string, baseUrl: string, cleaner: Cleaner): string {
  const [, path, rest] = /^([^?#&]*)(\?.*)$/s.exec(href) ?? [];
  if (!rest || !URL.canParse(`${path}?`, baseUrl)) return href;
  const absolutePath = new URL(`${path}?`, baseUrl).href.slice(0, -1);
  const cleaned = cleanAbsolute(absolutePath + rest, cleaner);
  const cleanedRest = cleaned.slice(absolutePath.length);
  if (!cleaned.startsWith(absolutePath) || !/^($|[?#&])/.test(cleanedRest)) return href;
  // Without a path or a `?`, a link would take on the query of the page.
  return path || cleanedRest.startsWith("?") ? path + cleanedRest : `?${cleanedRest}`;
}

function cleanHref(written: string, baseUrl: string, cleaner: Cleaner): string {
  // The page is not UTF-8 after all, and writing the link back would lose its bytes.
  if (written.includes("\uFFFD")) return written;
  const href = written.replaceAll('"', "&quot;");
  const cleaned = /^\s*https?:\/\//i.test(href) ? cleanAbsolute(href, cleaner) : cleanRelative(href, baseUrl, cleaner);
  return cleaned === href ? written : cleaned;
}

export function isEditableHtml(response: Response): boolean {
  const isUtf8Html = /^text\/html\s*(;\s*charset="?utf-8"?\s*)?$/i.test(response.headers.get("content-type") ?? "");
  return isUtf8Html && isReadable(response) && !mustKeepBytes(response);
}

export function cleanLinks(response: Response, pageUrl: string, cleaner: Cleaner): Response {
  let baseUrl: string | undefined;
  const edited = new HTMLRewriter()
    .on("base[href]", {
      element(base) {
        const href = base.getAttribute("href") ?? "";
        if (URL.canParse(href, pageUrl)) baseUrl ??= new URL(href, pageUrl).href;
      },
    })
    .on("a[href], area[href]", {
      element(link) {
        const href = link.getAttribute("href") ?? "";
        const cleaned = cleanHref(href, baseUrl ?? pageUrl, cleaner);
        if (cleaned !== href) link.setAttribute("href", cleaned);
      },
    })
    .transform(response);
  return asEdited(edited);
}
