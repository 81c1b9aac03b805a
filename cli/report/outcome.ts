// What one comparison shows.
import { isContent } from "./answer.ts";
import { type Comparison, WITHOUT } from "./comparisons.ts";
import type { UrlTable } from "./url-table.ts";

export type Outcome =
  /** There was nothing to compare with, or only redirects and errors. */
  | { kind: "untested" }
  | { kind: "same"; urls: number[] }
  /** One URL got several answers, and the others fit among them. */
  | { kind: "changing"; urls: number[] }
  | { kind: "different"; urls: number[]; example: [number, number]; isChanging: boolean };

/** A URL that got one answer this often does not change as its page does. */
const SETTLED_ANSWERS = 3;
/** A changing page may stray this far from the sizes that it was seen to have, and no further than they spread. */
const SIZE_MARGIN = 0.1;

function hasTwoSides(urls: number[], { sideOf }: Comparison): boolean {
  return urls.some((url) => sideOf(url) !== sideOf(urls[0]));
}

/** A URL whose answers the changes of `changing` do not account for. */
function strayOf(table: UrlTable, urls: number[], changing: number, { sideOf }: Comparison, areSizes: boolean) {
  const { low, high, answers } = table;
  const margin = Math.min(high[changing] - low[changing], low[changing] * SIZE_MARGIN);
  return urls.find((url) => {
    if (areSizes && (low[url] < low[changing] - margin || high[url] > high[changing] + margin)) return true;
    if (table.hasVaried(url) || answers[url] < SETTLED_ANSWERS) return false;
    // Where the page is steady without the parameter, the parameter may be what makes it change.
    const isSteadyWithout = sideOf(url) === WITHOUT && sideOf(changing) !== WITHOUT;
    return isSteadyWithout || (low[url] !== low[changing] && low[url] !== high[changing]);
  });
}

export function outcomeOf(table: UrlTable, comparison: Comparison, areSizes: boolean): Outcome {
  const { low, answers, outranked } = table;
  const answered = comparison.urls.filter((url) => table.isAnswered(url));
  // A redirect or an error that also befell a URL with content is the page's, and not the parameter's.
  const shared = new Set(answered.filter((url) => isContent(low[url])).map((url) => outranked[url]));
  const urls = answered.filter((url) => !shared.has(low[url]));
  if (!hasTwoSides(urls, comparison)) return { kind: "untested" };

  const withContent = urls.filter((url) => isContent(low[url]));
  const varied = withContent.filter((url) => table.hasVaried(url));
  if (varied.length) {
    const changing = varied.reduce((most, url) => (answers[url] > answers[most] ? url : most));
    const stray = urls.find((url) => !isContent(low[url])) ?? strayOf(table, urls, changing, comparison, areSizes);
    if (stray === undefined) return { kind: "changing", urls };
    return { kind: "different", urls, example: [changing, stray], isChanging: true };
  }
  const other = urls.find((url) => low[url] !== low[urls[0]]);
  if (other !== undefined) return { kind: "different", urls, example: [urls[0], other], isChanging: false };
  return withContent.length ? { kind: "same", urls } : { kind: "untested" };
}
