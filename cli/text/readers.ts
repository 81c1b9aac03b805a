// For each format, what tells the stretches of a document that may hold links.
import { RegionField, Syntax } from "../../assembly/layout.ts";
import type { Regions } from "../../bindings/documents/scan.ts";
import type { ByteString } from "../bytes.ts";

export type Format = "text" | "markdown" | "html";

export interface Reader {
  /** Those that have not been taken yet. */
  readonly regions: Regions;
  /** No region that is still to come starts before this. */
  readonly settled: number;
  write(piece: ByteString): void;
  end(): void;
}

/** Adds a stretch of text, as part of the one before if the two touch. */
export function addText(regions: Regions, start: number, end: number): void {
  const lastEnd = regions.length - RegionField.Count + RegionField.End;
  if (regions[lastEnd] === start) regions[lastEnd] = end;
  else if (start < end) regions.push(start, end, Syntax.Text);
}

class TextReader implements Reader {
  readonly regions: Regions = [];
  settled = 0;

  write(piece: ByteString): void {
    addText(this.regions, this.settled, this.settled + piece.length);
    this.settled += piece.length;
  }

  end(): void {}
}

/** `start` is how the document starts. */
export async function openReader(format: Format, start: ByteString, sparesCode = false): Promise<Reader> {
  if (format === "html")
    return new (await import("../../bindings/documents/html-reader.ts")).HtmlReader(start, sparesCode);
  return format === "markdown" ? new (await import("./markdown.ts")).MarkdownReader() : new TextReader();
}
