// The formats of a document, each with what tells the stretches that may hold links.
import { RegionField, Syntax } from "../../assembly/layout.ts";
import type { Regions } from "../../bindings/documents/scan.ts";
import type { ByteString } from "../bytes.ts";
import type { Options } from "../options.ts";

export type DocumentFormat = "text" | "markdown" | "html";

export interface RegionReader {
  /** Those that have not been taken yet. */
  readonly regions: Regions;
  /** No region that is still to come starts before this. */
  readonly settled: number;
  write(piece: ByteString): void;
  end(): void;
}

const EXTENSIONS: [DocumentFormat, RegExp][] = [
  ["markdown", /\.(?:md|markdown|mdown|mkdn?)(?:\.gz)?$/i],
  ["html", /\.(?:[sx]?html?|xml|rss|atom|opml|svg)(?:\.gz)?$/i],
  ["text", /\.txt(?:\.gz)?$/i],
];

export function formatByName(path: string): DocumentFormat | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0];
}

export function formatOf(path: string, { html, plain, skipCode }: Options): DocumentFormat {
  const named = formatByName(path);
  if (html || named === "html") return "html";
  return skipCode || (named === "markdown" && !plain) ? "markdown" : "text";
}

/** A patch, a calendar or raw mail holds lengths, folds or escapes that an edit of its text would break. */
export function isKnownFormat(path: string, { html, plain }: Options): boolean {
  return Boolean(html || plain || formatByName(path));
}

export const UNKNOWN_FORMAT =
  "is not named as Markdown, HTML, XML or .txt; if it is safe to edit as plain text, add --plain";

export class TextReader implements RegionReader {
  readonly regions: Regions = [];
  settled = 0;

  write(piece: ByteString): void {
    const start = this.regions.splice(0)[RegionField.Start] ?? this.settled;
    this.settled += piece.length;
    this.regions.push(start, this.settled, Syntax.Text);
  }

  end(): void {}
}
