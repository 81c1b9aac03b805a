// The header is the first row with the column's name, so that a title may stand above it.
import Papa from "papaparse";
import { type ByteString, decodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Dialect } from "./csv-rows.ts";
import { listNames } from "./format.ts";

export const MAX_HEADER_LINE = 50;

export function looseName(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** The indexes of the cells with exactly this name, or failing that, with it in another case or among spaces. */
export function indexesNamed(cells: ByteString[], name: string): number[] {
  const names = cells.map(decodeUtf8);
  const matching = (isMatch: (cell: string) => boolean): number[] =>
    names.flatMap((cell, index) => (isMatch(cell) ? [index] : []));
  return matching(names.includes(name) ? (cell) => cell === name : (cell) => looseName(cell) === looseName(name));
}

export function missingColumn(name: string, cells: ByteString[]): Failure {
  return new Failure(`has no column "${name}"; its header seems to be ${listNames(cells.map(decodeUtf8))}`);
}

/** The parser guesses from the header's line alone: URLs are full of commas, and a title has no delimiter. */
export function dialectOf(head: ByteString, name: string): Dialect {
  const lines = head.split(/\r\n?|\n/, MAX_HEADER_LINE).map((line) => Papa.parse(line));
  const header = lines.find(({ data: [cells = []] }) => indexesNamed(cells, name).length);
  if (!header) {
    const rows = lines.map(({ data: [cells = []] }) => cells.filter(Boolean));
    throw missingColumn(name, rows.find((cells) => cells.length > 1) ?? rows.flat().slice(0, 1));
  }
  const { linebreak } = Papa.parse(head, { preview: 1 }).meta;
  return { delimiter: header.meta.delimiter, newline: linebreak.slice(-1) };
}
