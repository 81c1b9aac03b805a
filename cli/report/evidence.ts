// Adds up a family's comparisons.
import { type Answer, type EvidenceKind, isContent, isMoved, isRedirect } from "./answer.ts";
import { type Comparer, type Comparison, WITHOUT } from "./comparisons.ts";
import { differenceOf, type Span } from "./difference.ts";
import type { Family } from "./families.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import type { Pages } from "./pages.ts";
import type { UrlTable } from "./url-table.ts";

/** The input, as the verdicts see it. */
export interface Site {
  table: UrlTable;
  pages: Pages;
  kind: EvidenceKind;
  /** Whether moments are times, as in a log, and not just the order of rows. */
  isTimed: boolean;
}

/** A page on which the family took several values, and which never showed what it is without them. */
export interface BlindSpot {
  url: number;
  requests: number;
}

/** Bounds the memory. By then the weight is far past what a verdict needs. */
const MAX_WEIGHED_ANSWERS = 100_000;
/** Bounds the memory, and the length of a suggested rule. */
const MAX_LISTED_PATHS = 1000;

/** Counts are of comparisons unless their names say otherwise, and examples are the ids of URLs. */
export class Evidence {
  same = 0;
  changing = 0;
  different = 0;
  /** Equal answers, but none to the URL without the family. */
  sameAmongValues = 0;
  /** The distinct answers of `same`, each divided by the number of pages that give it. */
  weight = 0;
  sameRequests = { with: 0, without: 0 };
  /** The requests with the family in `changing`. */
  changingRequests = 0;
  changingExample: number | undefined;
  /** Of `different`: those on a page that changes, and those of each strength. */
  differentWhileChanging = 0;
  certain = 0;
  repeated = 0;
  onSteadyPage = 0;
  extraAnswers = 0;
  /** The time in which one change of the site would explain all of `onSteadyPage`. */
  gap: Span | undefined = { first: -Infinity, last: Infinity };
  valueCount = 0;
  untestedValue: number | undefined;
  blindSpot: BlindSpot | undefined;
  sameExample: [number, number] | undefined;
  differentExample: [number, number] | undefined;
  provenExample: [number, number] | undefined;
  /** The pages on which comparisons were tried and showed nothing, and a URL of the first. */
  unsettledCount = 0;
  unsettledExample: number | undefined;
  /** The paths on which the family was seen to change nothing, and a URL on each of the busiest. */
  provenCount = 0;
  provenUrls: number[] = [];
}

class Gatherer {
  readonly evidence = new Evidence();
  readonly #site: Site;
  readonly #weighed = new Set<Answer>();
  readonly #samePages = new Set<number>();
  /** By path: a URL of a comparison in `same`, and the requests with the family in all of those. */
  readonly #samePaths = new Map<number, { url: number; requests: number }>();
  /** The family's URLs that brought content, and that no comparison has cleared. */
  readonly #unproven: number[] = [];
  /** A URL by page. */
  readonly #unsettled = new Map<number, number>();
  /** By value: whether it was seen to change nothing, and a URL that has it. */
  readonly #isTested: Uint8Array;
  readonly #urlOfValue: Int32Array;
  readonly #blind: { url: number; requests: number; sides: number[] }[] = [];

  constructor(site: Site, { urls }: Family) {
    this.#site = site;
    this.#isTested = new Uint8Array(urls.length);
    this.#urlOfValue = new Int32Array(urls.length);
  }

  add(comparison: Comparison): void {
    const { table, kind } = this.#site;
    const { evidence } = this;
    const { sideOf } = comparison;
    for (const url of comparison.urls) {
      if (sideOf(url) === WITHOUT) continue;
      this.#urlOfValue[sideOf(url)] = url;
      evidence.valueCount = Math.max(evidence.valueCount, sideOf(url) + 1);
    }
    const outcome = outcomeOf(table, comparison, kind === "sizes");
    if (outcome.kind === "different") this.#addDifferent(outcome, comparison);
    else if (outcome.kind === "same" && (kind === "digests" || sideOf(outcome.urls[0]) === WITHOUT)) {
      this.#addSame(outcome.urls, comparison);
    } else {
      if (outcome.kind === "same") evidence.sameAmongValues++;
      if (outcome.kind === "changing") this.#addChanging(outcome.urls, comparison);
      this.#addUnsettled(comparison);
      for (const url of comparison.urls)
        if (sideOf(url) !== WITHOUT && isContent(table.low[url])) this.#unproven.push(url);
    }
  }

  finish(): Evidence {
    const { evidence } = this;
    const untested = this.#isTested.subarray(0, evidence.valueCount).indexOf(0);
    if (untested >= 0) evidence.untestedValue = this.#urlOfValue[untested];
    for (const { url, requests, sides } of this.#blind) {
      const values = sides.filter((side) => !this.#isTested[side]).length;
      if (values > 1 && requests > (evidence.blindSpot?.requests ?? 0)) evidence.blindSpot = { url, requests };
    }
    for (const [page, url] of this.#unsettled) {
      if (!this.#samePages.has(page) && !evidence.unsettledCount++) evidence.unsettledExample = url;
    }
    // One path may serve many pages, as /index.php does. Content that was only ever seen with the family may need it.
    const { table, pages } = this.#site;
    for (const url of this.#unproven) if (!this.#weighed.has(table.low[url])) this.#samePaths.delete(pages.pathOf[url]);
    const proven = [...this.#samePaths.values()].sort((one, other) => other.requests - one.requests);
    evidence.provenCount = proven.length;
    evidence.provenUrls = proven.slice(0, MAX_LISTED_PATHS).map(({ url }) => url);
    return evidence;
  }

  #addSame(urls: number[], { sideOf }: Comparison): void {
    const { table, pages } = this.#site;
    const { evidence } = this;
    const [reference] = urls;
    const answer = table.low[reference];
    evidence.same++;
    evidence.sameExample ??= [reference, urls.findLast((url) => sideOf(url) !== sideOf(reference)) as number];
    this.#samePages.add(pages.pageOf[reference]);
    if (this.#weighed.size < MAX_WEIGHED_ANSWERS && this.#weighed.size < this.#weighed.add(answer).size) {
      evidence.weight += 1 / pages.sharersOf(reference, answer);
    }
    const path = this.#samePaths.get(pages.pathOf[reference]) ?? { url: reference, requests: 0 };
    this.#samePaths.set(pages.pathOf[reference], path);
    for (const url of urls) {
      evidence.sameRequests[sideOf(url) === WITHOUT ? "without" : "with"] += table.answers[url];
      if (sideOf(url) === WITHOUT) continue;
      this.#isTested[sideOf(url)] = 1;
      path.requests += table.answers[url];
    }
  }

  #addChanging(urls: number[], { sideOf }: Comparison): void {
    const { evidence } = this;
    const own = urls.filter((url) => sideOf(url) !== WITHOUT);
    evidence.changing++;
    evidence.changingExample ??= own[0];
    for (const url of own) evidence.changingRequests += this.#site.table.answers[url];
  }

  #addDifferent({ urls, example, isChanging }: Outcome & { kind: "different" }, { sideOf }: Comparison): void {
    const { table, pages, isTimed } = this.#site;
    const { evidence } = this;
    const difference = differenceOf(table, urls, sideOf);
    evidence.different++;
    evidence.differentExample ??= example;
    evidence.provenExample ??= difference.example;
    if (difference.isCertain) evidence.certain++;
    if (isChanging) {
      evidence.differentWhileChanging++;
      return;
    }
    if (difference.isRepeated) evidence.repeated++;
    // A crawl fetches each URL once, so only its other pages can show that answers hold still.
    const isSteady = pages.isPageSteady(urls[0]) || (!isTimed && pages.isHostSteady(urls[0]));
    if (!isSteady || !difference.extraAnswers) return;
    evidence.onSteadyPage++;
    evidence.extraAnswers += difference.extraAnswers;
    evidence.gap = intersect(evidence.gap, difference.gap);
  }

  #addUnsettled({ urls, sideOf }: Comparison): void {
    const { table, pages } = this.#site;
    const answered = urls.filter((url) => isContent(table.low[url]) || isRedirect(table.low[url]));
    const own = answered.filter((url) => sideOf(url) !== WITHOUT);
    if (!own.length) return;
    if (answered.length > 1) this.#unsettled.set(pages.pageOf[own[0]], own[0]);
    // A redirector sends the URL without its parameter somewhere too, which shows nothing.
    const showsPage = (url: number): boolean => isContent(table.low[url]) || isMoved(table.low[url]);
    if (own.length < 2 || answered.some((url) => sideOf(url) === WITHOUT && showsPage(url))) return;
    const requests = own.reduce((sum, url) => sum + table.answers[url], 0);
    this.#blind.push({ url: own[0], requests, sides: [...new Set(own.map(sideOf))] });
  }
}

function intersect(a: Span | undefined, b: Span | undefined): Span | undefined {
  const common = a && b && { first: Math.max(a.first, b.first), last: Math.min(a.last, b.last) };
  return common && common.first < common.last ? common : undefined;
}

export function gatherEvidence(site: Site, comparer: Comparer, family: Family): Evidence {
  const gatherer = new Gatherer(site, family);
  for (const comparison of comparer.comparisonsOf(family)) gatherer.add(comparison);
  return gatherer.finish();
}
