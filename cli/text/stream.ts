// Cleans a document as its bytes come, and holds only what a later byte could still bear on.
import { isUtf8 } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { MAX_COUNTED_NAME_BYTES, REACH, RegionField, ScanFlag, Syntax } from "../../assembly/layout.ts";
import { cleanedIn, type FoundLink, linksIn } from "../../bindings/documents/links.ts";
import {
  type Codec,
  flagsOfStart,
  needsNextLine,
  nextBreak,
  type Regions,
  type Scan,
} from "../../bindings/documents/scan.ts";
import { unfinishedStringStart } from "../../bindings/documents/serialized.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, byteStringOf, bytesOf, MEBIBYTE } from "../bytes.ts";
import type { Totals } from "../counts.ts";
import { Failure } from "../failure.ts";
import { NotText } from "../files/encoding.ts";
import type { Chunks } from "../files/peek.ts";
import { Position } from "./position.ts";
import { type DocumentFormat, type RegionReader, TextReader } from "./readers.ts";

export interface Settings {
  policy: CompiledPolicy;
  format: DocumentFormat;
  /** Leaves the text of HTML's `<pre>` and `<code>`. */
  sparesCode: boolean | undefined;
  listsLinks: boolean;
  /** Edits only tracked links, obeys `<!-- urlwash-ignore -->`, and refuses what is not text. */
  isLinting: boolean;
}

export type EditedLink = Pick<FoundLink, "url" | "cleanUrl"> & { line: number; column: number };

/** A stretch of the cleaned document. Its links are counted and listed only if they were asked for. */
export interface Stretch {
  text: ByteString;
  linkCount: number;
  edited: EditedLink[];
}

/** Strings of this size are collected young. */
const PIECE_BYTES = 1 << 16;
const LONGEST_STRETCH = 4 * PIECE_BYTES;
const MAX_HELD_BYTES = 64 * MEBIBYTE;
const UP_TO_LAST_BREAK = /^.*[\0- "<>]/s;
const DECLARES_OTHER_ENCODING = /<(?:meta\b[^<>]*charset|\?xml\b[^<>]*encoding)\s*=\s*["']?(?!utf-?8)\w/i;
/** A PDF lists the offsets of its parts, so it breaks when a link gets shorter. */
const BINARY = /\0|^%PDF-/;

const BYTES: Codec = {
  put(engine, text) {
    const { buffer, byteOffset } = engine.reserveInput(text.length);
    return Buffer.from(buffer, byteOffset, text.length).write(text, "latin1");
  },
  take: (engine, start, end) => byteStringOf(engine.bytes.subarray(start, end)),
};

class DocumentStream {
  readonly #job: Scan;
  readonly #settings: Settings;
  readonly #reader: RegionReader;
  readonly #position = new Position();
  /** The bytes from `#base` on. Those before `#done` are out already, and are held for the core to look back at. */
  #held: ByteString = "";
  #base = 0;
  #done = 0;
  /** The end of `#held`, apart from it so that a look there does not make the engine copy the whole. */
  #tail: ByteString = "";
  /** A long serialized string is looked at again only once it has doubled, which keeps the time linear. */
  #retryLength = 0;

  /** `start` is how the document starts. */
  static async open(settings: Settings, start: ByteString): Promise<DocumentStream> {
    const { policy, format, sparesCode, isLinting } = settings;
    const flags =
      (isLinting ? ScanFlag.EditsOnlyTracked : 0) |
      (format === "html" ? 0 : flagsOfStart(start)) |
      (DECLARES_OTHER_ENCODING.test(start) ? ScanFlag.AddsOnlyAscii : 0);
    const job = { policy, flags, codec: BYTES };
    const hasEdits = (text: ByteString): boolean => cleanedIn(job, text, [[0, text.length, Syntax.Text]]) !== text;
    let reader: RegionReader = new TextReader();
    if (format === "html")
      reader = new (await import("../../bindings/documents/html-reader.ts")).HtmlReader(start, sparesCode);
    if (format === "markdown") reader = new (await import("./markdown.ts")).MarkdownReader(hasEdits);
    return new DocumentStream(job, settings, reader);
  }

  private constructor(job: Scan, settings: Settings, reader: RegionReader) {
    this.#job = job;
    this.#settings = settings;
    this.#reader = reader;
  }

  push(piece: ByteString): Iterable<Stretch> {
    this.#reader.write(piece);
    this.#held += piece;
    if (this.#held.length > MAX_HELD_BYTES) {
      throw new Failure("has over 64 MiB in one word, attribute, comment or CDATA section, or as Markdown");
    }
    const recent = this.#tail + piece;
    this.#tail = recent.slice(-REACH);
    const isSettled = piece.endsWith("\n") && !needsNextLine(this.#tail);
    const safeLength = isSettled ? recent.length : UP_TO_LAST_BREAK.exec(recent.slice(0, -REACH))?.[0].length;
    const safeEnd = safeLength ? this.#base + this.#held.length - recent.length + safeLength : this.#done;
    const limit = Math.min(safeEnd, this.#reader.settled);
    if (limit <= this.#done || this.#held.length < this.#retryLength) return [];
    const unfinished = this.#unfinishedBefore(limit);
    this.#retryLength = unfinished < limit && this.#held.length > LONGEST_STRETCH ? 2 * this.#held.length : 0;
    return this.#stretchesUpTo(unfinished);
  }

  end(): Iterable<Stretch> {
    this.#reader.end();
    return this.#stretchesUpTo(this.#base + this.#held.length);
  }

  /** Where a serialized string starts that `end` would split, or else `end`. */
  #unfinishedBefore(end: number): number {
    const start = unfinishedStringStart(this.#held.slice(this.#done - this.#base, end - this.#base));
    return start < 0 ? end : this.#done + start;
  }

  /** A section that was held until its end comes out in stretches of the usual size. */
  *#stretchesUpTo(limit: number): Generator<Stretch> {
    while (this.#done < limit) {
      const done = this.#done;
      const isLong = limit - done > LONGEST_STRETCH;
      const usualEnd = isLong
        ? Math.min(this.#base + nextBreak(this.#held, done - this.#base + PIECE_BYTES), limit)
        : limit;
      const end = isLong ? this.#unfinishedBefore(usualEnd) : limit;
      yield this.#cleanUpTo(end > done ? end : limit, limit);
      if (this.#done === done) return;
    }
  }

  /**
   * Takes the reader's regions that lie before `stretchEnd`, as offsets into `#held`, and returns how far that got.
   * An attribute cannot be split, so it is taken whole if it ends within `limit`.
   */
  #takeRegions(stretchEnd: number, limit: number, taken: Regions): number {
    const { regions } = this.#reader;
    let at = 0;
    let reached = stretchEnd;
    for (; at < regions.length && regions[at + RegionField.Start] < reached; at += RegionField.Count) {
      const start = regions[at + RegionField.Start];
      const end = regions[at + RegionField.End];
      const syntax = regions[at + RegionField.Syntax];
      if (end > reached && syntax >= Syntax.Srcset) reached = end > limit ? start : end;
      if (start < reached) taken.push(start - this.#base, Math.min(end, reached) - this.#base, syntax);
      if (end > reached) {
        regions[at + RegionField.Start] = reached;
        break;
      }
    }
    regions.splice(0, at);
    return reached;
  }

  #cleanUpTo(stretchEnd: number, limit: number): Stretch {
    const regions: Regions = [];
    const from = this.#done - this.#base;
    const to = this.#takeRegions(stretchEnd, limit, regions) - this.#base;
    const held = this.#held.slice(0, to + REACH);
    const job = this.#job;
    if (!(job.flags & ScanFlag.AddsOnlyAscii) && !isUtf8(bytesOf(held.slice(from, to))))
      job.flags |= ScanFlag.AddsOnlyAscii;
    const stretch = this.#settings.listsLinks
      ? this.#withLinks(held, from, to, linksIn(job, held, [regions]))
      : { text: cleanedIn(job, held, [regions], from, to), linkCount: 0, edited: [] };

    const dropped = Math.max(0, to - REACH);
    this.#done = this.#base + to;
    this.#base += dropped;
    this.#held = this.#held.slice(dropped);
    return stretch;
  }

  #withLinks(held: ByteString, from: number, to: number, links: FoundLink[]): Stretch {
    const position = this.#position;
    const stretch: Stretch = { text: "", linkCount: links.length, edited: [] };
    let [placed, copied] = [from, from];
    for (const { start, end, url, cleanUrl, replacement } of links) {
      if (replacement === held.slice(start, end)) continue;
      position.advance(held, placed, start);
      placed = start;
      if (position.isIgnored && this.#settings.isLinting) continue;
      stretch.edited.push({ line: position.line, column: position.column, url, cleanUrl });
      stretch.text += held.slice(copied, start) + replacement;
      copied = end;
    }
    position.advance(held, placed, to);
    stretch.text += held.slice(copied, to);
    return stretch;
  }
}

/** A signal is heard only when the event loop turns. */
async function* withPauses(stretches: Iterable<Stretch>): AsyncGenerator<Stretch> {
  for (const stretch of stretches) {
    yield stretch;
    if (stretch.text.length >= PIECE_BYTES / 2) await setImmediate();
  }
}

export async function* stretchesOf(chunks: Chunks, settings: Settings): AsyncGenerator<Stretch> {
  let stream: DocumentStream | undefined;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = byteStringOf(chunk.subarray(start, start + PIECE_BYTES));
      if (settings.isLinting && BINARY.test(piece)) throw new NotText("is not text, so it was left alone");
      stream ??= await DocumentStream.open(settings, piece);
      yield* withPauses(stream.push(piece));
    }
  }
  yield* withPauses(stream?.end() ?? []);
}

/** Counts the links of a stretch, and the trackers that went from them. */
export function countLinks(totals: Totals, policy: CompiledPolicy, { linkCount, edited }: Stretch): void {
  const names = new Map<string, number>();
  const count = (url: string, step: number): void => {
    for (const name of clean(policy, url.replace(/^(?:\/\/|(?=www\.))/i, "https://")).removedParameters) {
      const key = name.toLowerCase();
      if (key && key.length <= MAX_COUNTED_NAME_BYTES) names.set(key, (names.get(key) ?? 0) + step);
    }
  };
  for (const { url, cleanUrl } of edited) {
    count(url, 1);
    // A tracker stays where the link may end before it.
    count(cleanUrl, -1);
  }
  totals.add(
    { read: linkCount, changed: edited.length },
    [...names].filter(([, total]) => total > 0),
  );
}
