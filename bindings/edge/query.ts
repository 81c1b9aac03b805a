// Cuts and sorts a query by the core's spans. Nothing else in the URL changes, whatever the policy's forms say.
import type { Remover } from "../runtime/remover.ts";
import type { PairSpan, UrlSpans } from "../runtime/spans.ts";
import { removerOf } from "./remover.ts";

export interface Pair {
  /** Decoded. */
  name: string;
  /** `name=value` as it was written. */
  text: string;
}

export interface CleanedUrl {
  cleanUrl: string;
  /** As it came, with its `?`. */
  query: string;
  pairs: Pair[];
  /** The pairs that were removed. */
  campaign: Pair[];
}

/** Cleans a URL under the settings that hold for one request. */
export type Clean = (url: string) => CleanedUrl;

export function beforeQuery(url: string): string {
  return url.split("?", 1)[0];
}

export function beforeFragment(url: string): string {
  return url.split("#", 1)[0];
}

/** A policy may accept only https, while a server behind a proxy sees every request as http. */
function spansUnderEitherScheme(remover: Remover, url: string): UrlSpans | null {
  return remover(url) ?? remover(url.replace(/^http:/, "https:"));
}

function withoutRemoved({ url, queryStart, fragmentStart, pairs }: UrlSpans): string {
  let query = "";
  let at = queryStart;
  for (const { start, end, removedBy } of pairs) {
    // Between two pairs lie any empty ones, and then a separator, which may be `&amp;` or a second `?`.
    const emptyPairs = url.slice(at, at + Math.max(0, url.slice(at, start).lastIndexOf("&")));
    if (removedBy !== undefined) query += emptyPairs;
    else if (query || emptyPairs || at === queryStart) query += url.slice(at, end);
    else query = `?${url.slice(start, end)}`;
    at = end;
  }
  // Whichever separator now comes first becomes the `?`.
  const rest = (query + url.slice(at, fragmentStart)).replace(/^\?|^&(?:amp;)*/, "");
  return rest && `?${rest}`;
}

/** Pairs of one name keep their order, which may be that of a list. Empty pairs come first. */
function sorted({ url, queryStart, fragmentStart, pairs }: UrlSpans): string {
  if (fragmentStart - queryStart <= 1) return "";
  // One spelling stands for each name, so that `a[]` and `a%5B%5D` stay one list.
  const spellings = new Map(pairs.map(({ name, start, nameEnd }) => [name, url.slice(start, nameEnd)]));
  const spellingOf = ({ name }: PairSpan) => spellings.get(name) ?? name;
  const byName = (a: PairSpan, b: PairSpan) =>
    Number(spellingOf(a) > spellingOf(b)) - Number(spellingOf(a) < spellingOf(b));
  const texts = [...pairs].sort(byName).map(({ start, end }) => url.slice(start, end));
  const count = url.slice(queryStart, fragmentStart).split("&").length;
  return `?${[...Array(Math.max(0, count - texts.length)).fill(""), ...texts].join("&")}`;
}

/** An invalid URL stays as it is. One without a query does too, and does not start the core. */
export function cleanQuery(remover: Remover, url: string, sorts = false): CleanedUrl {
  // A server never sees the fragment.
  const sent = beforeFragment(url);
  const spans = sent.includes("?") ? spansUnderEitherScheme(remover, sent) : null;
  if (!spans) return { cleanUrl: url, query: "", pairs: [], campaign: [] };
  const pairOf = ({ name, start, end }: PairSpan) => ({ name, text: spans.url.slice(start, end) });
  const campaign = spans.pairs.filter(({ removedBy }) => removedBy !== undefined).map(pairOf);

  let clean = campaign.length ? beforeQuery(sent) + withoutRemoved(spans) : sent;
  // A caller's cleaner may have been told not to look for signatures.
  if (sorts && !spans.isSigned && !spansUnderEitherScheme(removerOf(), sent)?.isSigned) {
    const rest = spansUnderEitherScheme(remover, clean);
    if (rest) clean = beforeQuery(sent) + sorted(rest);
  }
  const query = spans.url.slice(spans.queryStart, spans.fragmentStart);
  return { cleanUrl: clean + url.slice(sent.length), query, pairs: spans.pairs.map(pairOf), campaign };
}
