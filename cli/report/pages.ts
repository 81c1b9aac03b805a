// What the input shows of each page, whatever the parameter.
import { type Answer, isContent } from "./answer.ts";
import { IdTable } from "./id-table.ts";
import { pageOf } from "./parts.ts";
import type { UrlTable } from "./url-table.ts";

/** Fewer repeats than this share of a page's answers may be chance among sizes that never settle. */
const STEADY_PAGE_REPEATS = 1 / 4;
const STEADY_HOST_REPEATS = 2;
/** A steady host has this many repeats for each URL that varied. */
const REPEATS_PER_VARIED = 10;

/** Counts by page or by host. A repeat is an answer that the page had given before. */
class Steadiness {
  readonly answers: Uint32Array;
  readonly repeats: Uint32Array;
  readonly varied: Uint32Array;

  constructor(capacity: number) {
    this.answers = new Uint32Array(capacity);
    this.repeats = new Uint32Array(capacity);
    this.varied = new Uint32Array(capacity);
  }

  add(id: number, answers: number, isNewAnswer: boolean, hasVaried: boolean): void {
    this.answers[id] += answers;
    if (hasVaried) this.varied[id]++;
    else this.repeats[id] += answers - Number(isNewAnswer);
  }
}

export class Pages {
  /** By URL. */
  readonly pageOf: Int32Array;
  /** As a rule tells paths apart: by host, and in any case. */
  readonly pathOf: Int32Array;
  readonly #hostOf: Int32Array;
  readonly #pages: Steadiness;
  readonly #hosts: Steadiness;
  readonly #hostAnswers: IdTable;
  readonly #sharers: Uint32Array;
  readonly #bareAnswers: Float64Array;

  constructor(table: UrlTable) {
    const { size } = table;
    const [pages, paths, hosts, pageAnswers] = Array.from({ length: 4 }, () => new IdTable(size));
    this.pathOf = new Int32Array(size);
    this.pageOf = new Int32Array(size);
    this.#hostOf = new Int32Array(size);
    this.#pages = new Steadiness(size);
    this.#hosts = new Steadiness(size);
    this.#hostAnswers = new IdTable(size);
    this.#sharers = new Uint32Array(size);
    this.#bareAnswers = new Float64Array(size);
    for (let url = 0; url < size; url++) {
      const parts = table.partsOf(url);
      const page = pages.add(pageOf(parts));
      const host = hosts.add(parts.host);
      const answer = table.low[url];
      this.pageOf[url] = page;
      this.pathOf[url] = paths.add(parts.host + (parts.path.toLowerCase() || "/"));
      this.#hostOf[url] = host;
      if (!isContent(answer)) continue;
      if (!parts.pairs.length) this.#bareAnswers[page] = answer;
      const isNewAnswer = pageAnswers.size === pageAnswers.add(`${page} ${answer}`);
      if (isNewAnswer) this.#sharers[this.#hostAnswers.add(`${host} ${answer}`)]++;
      this.#pages.add(page, table.answers[url], isNewAnswer, table.hasVaried(url));
      this.#hosts.add(host, table.answers[url], isNewAnswer, table.hasVaried(url));
    }
  }

  /** How many pages of this URL's host gave this answer. */
  sharersOf(url: number, answer: Answer): number {
    return this.#sharers[this.#hostAnswers.find(`${this.#hostOf[url]} ${answer}`)];
  }

  /** What this URL's page answered without a query. */
  bareAnswerOf(url: number): Answer {
    return this.#bareAnswers[this.pageOf[url]];
  }

  isPageSteady(url: number): boolean {
    const { answers, repeats, varied } = this.#pages;
    const page = this.pageOf[url];
    return !varied[page] && repeats[page] >= answers[page] * STEADY_PAGE_REPEATS;
  }

  isHostSteady(url: number): boolean {
    const { repeats, varied } = this.#hosts;
    const host = this.#hostOf[url];
    return repeats[host] >= Math.max(STEADY_HOST_REPEATS, varied[host] * REPEATS_PER_VARIED);
  }
}
