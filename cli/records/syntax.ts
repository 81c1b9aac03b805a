// What all formats have in common: records that keep the text they were written as, and hold URLs.
import type { ByteString } from "../bytes.ts";
import type { Options } from "../options.ts";
import type { Table } from "./csv.ts";
import { lineSyntax } from "./lines.ts";

/** A URL, a key or another text of a record, with the format's escapes undone; `undefined` where there is none. */
export type Value = ByteString | undefined;

export interface Entry {
  /** Without the line ending. */
  text: ByteString;
  ending: string;
  /** One for each URL that was asked for, and then for each other name. A blank record has none. */
  values: Value[];
}

/** It remembers nothing between calls, so any thread can take any part of an input. */
export interface Syntax<Own extends Entry = Entry> {
  /** The whole records at the start of `text`, which ends where a line does. Numbers are for messages. */
  read(text: ByteString, firstNumber: number): Own[];
  /** The record with each URL replaced, but for those that are `undefined`. */
  withUrls(entry: Own, urls: Value[]): ByteString;
  withKeys(entry: Own, keys: Value[]): ByteString;
}

/** A table's syntax depends on its header. */
export type SyntaxOf = (table: Table | undefined) => Syntax;

export const PLAIN_QUOTES_ADVICE = "if quotes are plain text in this file, add --no-quotes";

export function urlsPerRecord({ column, field }: Options): number {
  return (column ?? field)?.length ?? 1;
}

/** Loads only the format that the options name. */
export async function loadSyntax(options: Options, otherNames: string[] = []): Promise<SyntaxOf> {
  const { column, field, log, base } = options;
  if (column) {
    const { CsvSyntax } = await import("./csv.ts");
    return (table) => new CsvSyntax(table as Table);
  }
  let syntax: Syntax;
  if (field) syntax = new (await import("./json-lines.ts")).JsonLinesSyntax(field, otherNames);
  else if (log) syntax = (await import("./log.ts")).logSyntax(base as string);
  else syntax = lineSyntax(base === undefined ? undefined : (await import("./log.ts")).refuseLogLine);
  return () => syntax;
}
