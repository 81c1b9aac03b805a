// Whether a difference between answers can be put down to the parameter, and not to the time between them.
import { type Answer, isContent, isMissing } from "./answer.ts";
import type { UrlTable } from "./url-table.ts";

export interface Span {
  first: number;
  last: number;
}

export interface Difference {
  /** Two URLs each kept an answer of their own through the same time, or three did at any time. */
  isRepeated: boolean;
  /** Two did so too often for chance, even on a page that changes. */
  isCertain: boolean;
  /** How many answers there were beyond the first; zero where they look like the steps of one changing page. */
  extraAnswers: number;
  /** Where one change of the page would explain it all, the time in which that change lay. */
  gap: Span | undefined;
  example: [number, number] | undefined;
}

const CERTAIN_ANSWERS = 8;
const SEQUENCE_OF_ANSWERS = 3;
/** Bounds the search among pairs. */
const MAX_WITNESSES = 32;
/** A page that changes in steps gives each answer to many values, one run after another. */
const ANSWERS_PER_URL = 2 / 3;

function overlap(a: Span, b: Span): boolean {
  return a.first < b.last && b.first < a.last;
}

function spansOfAnswers({ low, first, last }: UrlTable, urls: number[]): Span[] {
  const spans = new Map<Answer, Span>();
  for (const url of urls) {
    const span = spans.get(low[url]);
    if (span) {
      span.first = Math.min(span.first, first[url]);
      span.last = Math.max(span.last, last[url]);
    } else if (spans.size < MAX_WITNESSES) spans.set(low[url], { first: first[url], last: last[url] });
  }
  return [...spans.values()].sort((a, b) => a.first - b.first);
}

export function differenceOf(table: UrlTable, compared: number[], sideOf: (url: number) => number): Difference {
  const { low, answers, first, last } = table;
  // A redirect proves nothing: it may lead to this very page, less the parameter.
  const urls = compared.filter((url) => !table.hasVaried(url) && (isContent(low[url]) || isMissing(low[url])));
  const witnesses = urls
    .filter((url) => answers[url] > 1)
    .sort((a, b) => answers[b] - answers[a])
    .slice(0, MAX_WITNESSES);
  const spanOf = (url: number): Span => ({ first: first[url], last: last[url] });
  const proofs = witnesses.flatMap((a, index) =>
    witnesses
      .slice(0, index)
      .filter((b) => low[a] !== low[b] && sideOf(a) !== sideOf(b) && overlap(spanOf(a), spanOf(b)))
      .map((b): [number, number] => [b, a]),
  );
  const spans = spansOfAnswers(table, urls);
  const isInterleaved = spans.some((span, index) => index > 0 && span.first < spans[index - 1].last);
  const sides = new Set(urls.map(sideOf)).size;
  const isOneEach = spans.length >= Math.min(sides, MAX_WITNESSES) * ANSWERS_PER_URL && sides > 1;
  const repeatedAnswers = new Set(witnesses.map((url) => low[url])).size;
  return {
    isRepeated: proofs.length > 0 || (isOneEach && repeatedAnswers >= SEQUENCE_OF_ANSWERS),
    isCertain: proofs.some(([, rarer]) => answers[rarer] >= CERTAIN_ANSWERS),
    extraAnswers: isInterleaved || isOneEach ? spans.length - 1 : 0,
    gap: spans.length === 2 && !isInterleaved ? { first: spans[0].last, last: spans[1].first } : undefined,
    example: proofs[0],
  };
}
