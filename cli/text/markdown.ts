// The text of a Markdown document less its code: fenced blocks, indented blocks and spans, as in CommonMark.
import type { Regions } from "../../bindings/documents/scan.ts";
import type { ByteString } from "../bytes.ts";
import { MAX_RECORD_MARKS, tooManyMarks } from "../limits.ts";
import { addText, type Reader } from "./readers.ts";

const LINE_ENDS = /(?<=\n|\r(?=[^\n]))/;
const QUOTE_MARKS = /^(?: {0,3}> ?)*/;
const LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)])(?: {1,4}(?! )| |\t)/;
/** Its further paragraphs are indented as code would be. */
const FOOTNOTE = /^\[\^[^\]]+\]:/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
/** Lines that are a block of their own, so that no span goes past them. */
const ONE_LINE_BLOCK = /^(?:#{1,6}\s|\||(?:[-=*_] *){3,}\s*$)/;
const BACKTICKS = /(?<!\\)(\\*)(`+)/g;
const CODE_INDENT = 4;
/** Enough of a line to tell its kind. */
const LINE_SAMPLE = 1024;
/** No span is looked for across more text than this. */
const LONGEST_PARAGRAPH = 1 << 20;

function widthOf(blanks: string): number {
  let width = 0;
  for (const blank of blanks) width += blank === "\t" ? CODE_INDENT - (width % CODE_INDENT) : 1;
  return width;
}

export class MarkdownReader implements Reader {
  readonly regions: Regions = [];
  settled = 0;
  #unfinished: ByteString = "";
  /** The lines from `settled` on, which wait for a span to close. */
  #paragraph: ByteString = "";
  #isInParagraph = false;
  #fence: { marks: string; isQuoted: boolean } | undefined;
  /** The column at which the text of each open list item starts. */
  readonly #itemIndents: number[] = [];

  write(piece: ByteString): void {
    const parts = piece.split(LINE_ENDS);
    for (const [index, part] of parts.entries()) {
      this.#unfinished += part;
      if (index === parts.length - 1 && !part.endsWith("\n")) return;
      this.#readLine(this.#unfinished);
      this.#unfinished = "";
    }
  }

  end(): void {
    this.#readLine(this.#unfinished);
    this.#endParagraph();
  }

  #readLine(line: ByteString): void {
    if (this.#isCode(line.slice(0, LINE_SAMPLE))) {
      this.#endParagraph();
      this.settled += line.length;
      return;
    }
    const waits = this.#paragraph !== "" || line.includes("`");
    this.#paragraph += line;
    if (!waits) this.#endText(0);
    else if (!this.#isInParagraph || this.#paragraph.length > LONGEST_PARAGRAPH) this.#endParagraph();
  }

  #isCode(line: ByteString): boolean {
    const quoteMarks = QUOTE_MARKS.exec(line)?.[0] ?? "";
    // Within a fence that is not quoted, a `>` is code like the rest.
    const inner = this.#fence && !this.#fence.isQuoted ? line : line.slice(quoteMarks.length);
    const blanks = /^[ \t]*/.exec(inner)?.[0] ?? "";
    const indent = widthOf(blanks);
    let text = inner.slice(blanks.length).trimEnd();
    const items = this.#itemIndents;
    if (this.#fence?.isQuoted && !quoteMarks) this.#fence = undefined;
    if (this.#fence) {
      const { marks } = this.#fence;
      const mayClose = indent < (items.at(-1) ?? 0) + CODE_INDENT && text.startsWith(marks);
      if (mayClose && text === marks[0].repeat(text.length)) this.#fence = undefined;
      return true;
    }
    const continuesParagraph = this.#isInParagraph;
    this.#isInParagraph = false;
    if (!text) return false;

    const marker = LIST_MARKER.exec(text)?.[0] ?? "";
    if (marker || !continuesParagraph) while (indent < (items.at(-1) ?? 0)) items.pop();
    if (!continuesParagraph && indent >= (items.at(-1) ?? 0) + CODE_INDENT) return true;
    if (marker) items.push(indent + marker.length);
    else if (FOOTNOTE.test(text)) items.push(indent + CODE_INDENT);
    text = text.slice(marker.length);
    const marks = FENCE.exec(text)?.[0];
    if (marks) this.#fence = { marks, isQuoted: quoteMarks !== "" };
    const standsAlone = ONE_LINE_BLOCK.test(text);
    if (marker || standsAlone) this.#endParagraph();
    this.#isInParagraph = !marks && !standsAlone;
    return marks !== undefined;
  }

  /** A span runs from some backticks to the next run of as many. */
  #endParagraph(): void {
    const lastOfLength = new Map<number, number>();
    let runs = 0;
    for (const { 2: ticks, index } of this.#paragraph.matchAll(BACKTICKS)) {
      lastOfLength.set(ticks.length, index);
      if (++runs > MAX_RECORD_MARKS) throw tooManyMarks("a line", "backticks");
    }
    let textStart = 0;
    let openerLength = 0;
    for (const { 0: whole, 1: slashes, 2: ticks, index } of this.#paragraph.matchAll(BACKTICKS)) {
      const end = index + whole.length;
      // A backslash escapes the first of an opener, and nothing in a span.
      const length = openerLength ? ticks.length : ticks.length - (slashes.length % 2);
      if (length === openerLength) {
        if (openerLength) textStart = end;
        openerLength = 0;
      } else if (!openerLength && (lastOfLength.get(length) ?? 0) > index) {
        addText(this.regions, this.settled + textStart, this.settled + end);
        openerLength = length;
      }
    }
    this.#endText(textStart);
  }

  #endText(textStart: number): void {
    addText(this.regions, this.settled + textStart, this.settled + this.#paragraph.length);
    this.settled += this.#paragraph.length;
    this.#paragraph = "";
  }
}
