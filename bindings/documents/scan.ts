// Hands a document to the core a window at a time, so that WebAssembly memory does not follow its size.
import { EditField, LinkField, REACH, RegionField, ScanField, ScanFlag, Syntax, WORD } from "../../assembly/layout.ts";
import { MAX_BYTES_PER_UNIT } from "../common/utf8.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { type Engine, engineOf } from "../wasm/engine.ts";

/** A row of `RegionField` records, in order. */
export type Regions = number[];

/** A link as the core lists it. An entity that it does not know stands between two `ENTITY_MARK`s. */
export interface ScannedLink {
  start: number;
  end: number;
  url: string;
  cleanUrl: string;
  replacement: string;
  isTracked: boolean;
  isEdited: boolean;
}

/** How a text gets into the core's input, and new text back out. */
export interface Codec {
  /** Returns the length in bytes. */
  put(engine: Engine, text: string): number;
  take(engine: Engine, start: number, end: number): string;
}

export interface Scan {
  policy: CompiledPolicy;
  /** `ScanFlag`s, apart from those that the text and the callbacks imply. */
  flags: number;
  codec?: Codec;
  onEdit?: (start: number, end: number, text: string) => void;
  onLink?: (link: ScannedLink) => void;
}

const WINDOW = 1 << 15;
/** No link in text goes past one of these. */
const BREAK = /[\0- "<>]/g;
const STARTS_LIKE_CODE = /^\s*(?:<[?!a-z][^:\s]*[\s>]|#!)/i;
const START_SAMPLE = 1024;
/** A link, or a word long enough to hide the start of one, with nothing after it but quotes and operators. */
const ENDS_IN_LINK = /(?:http|www\.|\S{128})\S*[^\w\n]{0,64}_?\r?\n$/i;

const encoder = new TextEncoder();
const UTF16: Codec = {
  put: (engine, text) => encoder.encodeInto(text, engine.reserveInput(text.length * MAX_BYTES_PER_UNIT)).written,
  take: (engine, start, end) => engine.decode(start, end),
};

/** The flags that follow from how a document starts. */
export function flagsOfStart(text: string): number {
  return STARTS_LIKE_CODE.test(text.slice(0, START_SAMPLE)) ? ScanFlag.MayBeCode : 0;
}

/** The first place after `from` where a text can be split without splitting a link, or else its end. */
export function nextBreak(text: string, from: number): number {
  BREAK.lastIndex = from;
  return BREAK.test(text) ? BREAK.lastIndex : text.length;
}

/** Whether the last link of a text that ends with a line feed may depend on how the next line starts. */
export function needsNextLine(text: string): boolean {
  return ENDS_IN_LINK.test(text.slice(-REACH));
}

export function scan(job: Scan, text: string, regions: Regions): void {
  for (let first = 0, start = 0; first < regions.length; ) {
    start = Math.max(start, regions[first + RegionField.Start]);
    let last = first;
    while (regions[last + RegionField.Count + RegionField.End] < start + WINDOW) last += RegionField.Count;
    const regionEnd = regions[last + RegionField.End];
    const isSplit = regionEnd > start + WINDOW && regions[last + RegionField.Syntax] < Syntax.Srcset;
    const end = isSplit ? nextBreak(text.slice(0, regionEnd), start + WINDOW) : regionEnd;
    scanWindow(job, text, regions.slice(first, last + RegionField.Count), start, end);
    first = end < regionEnd ? last : last + RegionField.Count;
    start = end;
  }
}

/** Scans what the regions have between `start` and `end`. */
function scanWindow(job: Scan, text: string, regions: Regions, start: number, end: number): void {
  const { codec = UTF16, onEdit, onLink } = job;
  const base = Math.max(0, start - REACH);
  const window = text.slice(base, end + REACH);
  const engine = engineOf(job.policy);
  const length = codec.put(engine, window);
  const row = (engine.core.reserveRegions(regions.length) >>> 0) / WORD;
  let { words } = engine;
  for (let at = 0; at < regions.length; at += RegionField.Count) {
    words[row + at + RegionField.Start] = Math.max(regions[at + RegionField.Start], start) - base;
    words[row + at + RegionField.End] = Math.min(regions[at + RegionField.End], end) - base;
    words[row + at + RegionField.Syntax] = regions[at + RegionField.Syntax];
  }
  const flags = job.flags | (length === window.length ? 0 : ScanFlag.CountsUtf16) | (onLink ? ScanFlag.ListsLinks : 0);
  const found = engine.core.scanRegions(length, flags) / WORD;
  words = engine.words;

  if (onEdit) {
    const texts = codec.take(engine, words[found + ScanField.TextsStart], words[found + ScanField.TextsEnd]);
    const editsEnd = words[found + ScanField.EditsEnd] / WORD;
    for (let at = words[found + ScanField.EditsStart] / WORD, from = 0; at < editsEnd; at += EditField.Count) {
      const to = texts.indexOf("\n", from);
      onEdit(base + words[at + EditField.Start], base + words[at + EditField.End], texts.slice(from, to));
      from = to + 1;
    }
  }
  if (!onLink) return;
  const urls = words[found + ScanField.UrlsStart];
  const linksEnd = words[found + ScanField.LinksEnd] / WORD;
  for (let at = words[found + ScanField.LinksStart] / WORD; at < linksEnd; at += LinkField.Count) {
    // Each is decoded by itself, since a slice would keep the whole window alive.
    const urlEnd = urls + words[at + LinkField.UrlEnd];
    const cleanEnd = urls + words[at + LinkField.CleanEnd];
    const replacementEnd = urls + words[at + LinkField.ReplacementEnd];
    const url = engine.decode(urls + words[at + LinkField.UrlStart], urlEnd);
    const cleanUrl = cleanEnd === urlEnd ? url : engine.decode(urlEnd, cleanEnd);
    const isEdited = words[at + LinkField.IsEdited] !== 0;
    onLink({
      start: base + words[at + LinkField.Start],
      end: base + words[at + LinkField.End],
      url,
      cleanUrl,
      replacement: replacementEnd > cleanEnd ? engine.decode(cleanEnd, replacementEnd) : isEdited ? cleanUrl : url,
      isTracked: words[at + LinkField.IsTracked] !== 0,
      isEdited,
    });
  }
}
