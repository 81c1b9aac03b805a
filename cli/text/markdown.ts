// The text of a Markdown document less its code, as micromark reads CommonMark.
import { parse, postprocess, preprocess } from "micromark";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { Syntax } from "../../assembly/layout.ts";
import type { Regions } from "../../bindings/documents/scan.ts";
import { type ByteString, MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { RegionReader } from "./readers.ts";

/** The parser takes a few hundred times the memory of its text. */
const MAX_PARSED_BYTES = 4 * MEBIBYTE;
/** A footnote's further paragraphs are indented as code would be. The constructs that are off cannot hide code. */
const EXTENSIONS = [gfmFootnote(), { disable: { null: ["attention", "characterReference", "hardBreakEscape"] } }];
const CODE = new Set(["codeFenced", "codeIndented", "codeText"]);
const HTML = new Set(["htmlFlow", "htmlText"]);
const CODE_TAG = /<(\/?)(pre|code|script|style|textarea)(?=[\s>])/gi;

/** The start and the end of each piece of code, in order of their starts. */
function codeIn(text: ByteString): [number, number][] {
  const chunks = preprocess()(text, undefined, true);
  let element: { name: string; start: number } | undefined;
  const found: [number, number][] = [];
  for (const [event, { type, start, end }] of postprocess(parse({ extensions: EXTENSIONS }).document().write(chunks))) {
    if (event !== "enter") continue;
    if (CODE.has(type)) found.push([start.offset, end.offset]);
    if (!HTML.has(type)) continue;
    for (const { 1: slash, 2: name, index } of text.slice(start.offset, end.offset).matchAll(CODE_TAG)) {
      if (!slash) element ??= { name: name.toLowerCase(), start: start.offset + index };
      else if (element?.name === name.toLowerCase()) {
        found.push([element.start, start.offset + index]);
        element = undefined;
      }
    }
  }
  return found.sort(([one], [other]) => one - other);
}

/** What is code may depend on any later line, so it waits for the end. */
export class MarkdownReader implements RegionReader {
  readonly regions: Regions = [];
  settled = 0;
  readonly #hasEdits: (text: ByteString) => boolean;
  #text: ByteString = "";

  /** Parsing is slow, and is spared for a text in which no link would change. */
  constructor(hasEdits: (text: ByteString) => boolean) {
    this.#hasEdits = hasEdits;
  }

  write(piece: ByteString): void {
    this.#text += piece;
  }

  end(): void {
    const text = this.#text;
    const isParsed = this.#hasEdits(text);
    if (isParsed && text.length > MAX_PARSED_BYTES) {
      throw new Failure(
        `is over ${MAX_PARSED_BYTES / MEBIBYTE} MiB, the limit for Markdown; --plain cleans its code too`,
      );
    }
    for (const [start, end] of [...(isParsed ? codeIn(text) : []), [text.length, text.length]]) {
      if (start > this.settled) this.regions.push(this.settled, start, Syntax.Text);
      this.settled = Math.max(this.settled, end);
    }
  }
}
