// Cleans a document as its bytes come, and holds only what a later byte could still bear on.
import { isUtf8 } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { REACH, RegionField, ScanFlag, Syntax } from "../../assembly/layout.ts";
import { cleanedIn } from "../../bindings/documents/links.ts";
import { type Codec, flagsOfStart, nextBreak, type Regions, type ScannedLink } from "../../bindings/documents/scan.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, byteStringOf, bytesOf } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Input } from "../input.ts";
import { MAX_HELD_BYTES, tooLarge } from "../limits.ts";
import { Position } from "./position.ts";
import { type Format, openReader, type Reader } from "./readers.ts";

export type { Format };

export interface Settings {
  policy: CompiledPolicy;
  format: Format;
  sparesCode: boolean | undefined;
  flags: number;
  listsLinks: boolean;
  refusesBinary?: boolean;
}

export type PlacedLink = ScannedLink & { line: number; column: number };

/** A stretch of the cleaned document, and its links if they were asked for. */
export interface Step {
  text: ByteString;
  links: PlacedLink[];
}

/** Strings of this size are collected young. */
const PIECE_BYTES = 1 << 16;
const LONGEST_STEP = 4 * PIECE_BYTES;
const UP_TO_LAST_BREAK = /^.*[\0- "<>]/s;
/** The core looks at the next line only after a string that may be added to, or a line that may be folded. */
const WAITS_FOR_NEXT_LINE = /http.*["'`;][ \t]*\r?\n$|(?:^|\n)(?=.*http).{70,78}\r?\n$/i;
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
  readonly #settings: Settings;
  readonly #reader: Reader;
  readonly #position = new Position();
  #flags: number;
  /** The bytes from `#base` on. Those before `#done` are out already, and are held for the core to look back at. */
  #held: ByteString = "";
  #base = 0;
  #done = 0;
  /** The end of `#held`, apart from it so that a look there does not make the engine copy the whole. */
  #tail: ByteString = "";

  constructor(settings: Settings, reader: Reader, start: ByteString) {
    this.#settings = settings;
    this.#reader = reader;
    this.#flags = settings.flags | flagsOfStart(start);
    if (DECLARES_OTHER_ENCODING.test(start)) this.#flags |= ScanFlag.AddsOnlyAscii;
  }

  push(piece: ByteString): Iterable<Step> {
    this.#reader.write(piece);
    this.#held += piece;
    const recent = this.#tail + piece;
    this.#tail = recent.slice(-REACH);
    const isSettled = piece.endsWith("\n") && !WAITS_FOR_NEXT_LINE.test(this.#tail);
    const safeLength = isSettled ? recent.length : UP_TO_LAST_BREAK.exec(recent.slice(0, -REACH))?.[0].length;
    const safeEnd = safeLength ? this.#base + this.#held.length - recent.length + safeLength : this.#done;
    if (this.#held.length > MAX_HELD_BYTES) throw tooLarge("a word, an attribute, a comment or a CDATA section");
    return this.#stepsUpTo(Math.min(safeEnd, this.#reader.settled));
  }

  end(): Iterable<Step> {
    this.#reader.end();
    return this.#stepsUpTo(this.#base + this.#held.length);
  }

  /** A section that was held until its end comes out in steps of the usual size. */
  *#stepsUpTo(limit: number): Generator<Step> {
    while (this.#done < limit) {
      const done = this.#done;
      const isLong = limit - done > LONGEST_STEP;
      const stepEnd = isLong ? this.#base + nextBreak(this.#held, done - this.#base + PIECE_BYTES) : limit;
      yield this.#cleanUpTo(Math.min(stepEnd, limit), limit);
      if (this.#done === done) return;
    }
  }

  /**
   * Takes the reader's regions that lie before `stepEnd`, as offsets into `#held`, and returns how far that got.
   * An attribute cannot be split, so it is taken whole if it ends within `limit`.
   */
  #takeRegions(stepEnd: number, limit: number, taken: Regions): number {
    const { regions } = this.#reader;
    let at = 0;
    let reached = stepEnd;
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

  #cleanUpTo(stepEnd: number, limit: number): Step {
    const regions: Regions = [];
    const from = this.#done - this.#base;
    const to = this.#takeRegions(stepEnd, limit, regions) - this.#base;
    const held = this.#held;
    const isOtherEncoding = !(this.#flags & ScanFlag.AddsOnlyAscii) && !isUtf8(bytesOf(held.slice(from, to)));
    if (isOtherEncoding) this.#flags |= ScanFlag.AddsOnlyAscii;

    const { policy, listsLinks } = this.#settings;
    const links: PlacedLink[] = [];
    let placed = from;
    const onLink = (link: ScannedLink): void => {
      this.#position.advance(held, placed, link.start);
      placed = link.start;
      links.push({ ...link, line: this.#position.line, column: this.#position.column });
    };
    const job = { policy, flags: this.#flags, codec: BYTES, onLink: listsLinks ? onLink : undefined };
    const text = cleanedIn(job, held, [regions], from, to);
    if (listsLinks) this.#position.advance(held, placed, to);

    const dropped = Math.max(0, to - REACH);
    this.#done = this.#base + to;
    this.#base += dropped;
    this.#held = held.slice(dropped);
    return { text, links };
  }
}

/** A signal is heard only when the event loop turns. */
async function* withPauses(steps: Iterable<Step>): AsyncGenerator<Step> {
  for (const step of steps) {
    yield step;
    if (step.text.length >= PIECE_BYTES / 2) await setImmediate();
  }
}

export async function* stepsOf(input: Input, settings: Settings): AsyncGenerator<Step> {
  let stream: DocumentStream | undefined;
  for await (const chunk of input.chunks()) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = byteStringOf(chunk.subarray(start, start + PIECE_BYTES));
      if (settings.refusesBinary && BINARY.test(piece)) throw new Failure("is not text, so it was left alone");
      stream ??= new DocumentStream(settings, await openReader(settings.format, piece, settings.sparesCode), piece);
      yield* withPauses(stream.push(piece));
    }
  }
  yield* withPauses(stream?.end() ?? []);
  // A file may hold nothing but its byte order mark.
  yield { text: "", links: [] };
}
