// What a format is to the pipeline: a way to cut text into records that keep their bytes, and hold URLs.
import type { Option } from "commander";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, MEBIBYTE } from "../bytes.ts";
import type { Options, Task } from "../options.ts";
import { withCommas } from "../terminal.ts";

/** A URL, a key or another text of a record, with the format's escapes undone; `undefined` where there is none. */
export type Value = ByteString | undefined;

export interface UrlRecord {
  /** `text` and `ending` are all the bytes that go when the record is a duplicate. */
  text: ByteString;
  ending: string;
  /** One for each URL that was asked for, and then for each other name. Text between records has none. */
  values: Value[];
  /** For a format that `logsRequests`. */
  request?: { method: string; status: string; size: string; time: string };
}

/** The records that share their keys. */
export interface Group<Own = UrlRecord> {
  keys: Value[];
  members: Own[];
}

/** The start of an input, and what is asked of it. It is plain data, from which each thread makes the same syntax. */
export interface Opening {
  head: ByteString;
  /** The head is the whole input. */
  isWhole: boolean;
  options: Options;
  /** The names of values to read besides the URLs. */
  otherNames: string[];
}

/** What stands before the records, once for all inputs. */
export interface Header {
  length: number;
  /** How many records it counts as, in the numbers of messages. */
  records: number;
  /** Equal for inputs that can be joined. */
  layout: string;
  textFor(output: Task | "groups"): ByteString;
}

/** How to read and write one input. It remembers nothing between calls, so any thread can take any block. */
export interface Syntax<Own extends UrlRecord = UrlRecord> {
  header?: Header;
  /** Each line is a URL and no more, so the core can take the bytes as they are. */
  isBareLines?: boolean;
  /** The length of the whole records at the start of `bytes`, or of the first alone. It is 0 if that may go on. */
  cut(bytes: Buffer, onlyFirst: boolean): number;
  /** Takes what `cut` has found, or with `isLast` the rest of the input. */
  read(text: ByteString, isLast: boolean): Own[];
  /** The record's text with each URL replaced, but for those that are `undefined`. */
  withUrls(record: Own, urls: Value[]): ByteString;
  withKeys(record: Own, keys: Value[]): ByteString;
  groupText(group: Group<Own>): ByteString;
  /** For an input in which no record has its URL number `index`: the message, if that is an error. */
  explainAbsence?(index: number): string | undefined;
}

export interface Format {
  /** What messages call a record. */
  unit: string;
  /** The first chooses the format. If it has a list of names, each record has that many URLs. */
  options: Option[];
  /** What is wrong with the command line, whether or not it chooses this format. */
  check?(options: Options, task?: Task): string | false | undefined;
  /** Of the formats that share an option, the first that accepts an input reads it. */
  accepts?(head: ByteString): boolean;
  /** Whether `accepts` and `open` can do with so much of the input. By default they need a line. */
  isHeadEnough?(head: ByteString): boolean;
  open(opening: Opening, policy: CompiledPolicy): Syntax | Promise<Syntax>;
  /** For a run that found no URL: what to say, if its input looks like this format. */
  hintFor(head: ByteString): string | false;
  /** The `BulkFlag`s for the separators that no answer may drop from a value. By default, white space. */
  keeps?: number;
  /** By default `MAX_RECORD_BYTES`. */
  maxRecordBytes?: number;
  /** Line N of the output answers record N, where other formats edit their records. */
  answersInLines?: boolean;
  /** Why this task's output must not take the place of its input. */
  objectionToReplacing?(task: Task, options: Options): string | false;
  /** Two inputs in a row would be no valid file. */
  isDocument?: boolean;
  keepsByteOrderMark?: boolean;
  /** Its records have a `request`, and URLs that hold `--base` already. */
  logsRequests?: boolean;
}

/** A record has to be held whole. */
export const MAX_RECORD_BYTES = 64 * MEBIBYTE;
/** A parser makes an object of each cell or value, which can take a hundred times the bytes that spell it. */
export const MAX_RECORD_PARTS = 1_000_000;

/** Only the pipeline knows a record's number, and puts it before the message. */
export class RecordFault extends Error {
  /** Among the records that the syntax was given. */
  index: number;

  constructor(index: number, message: string) {
    super(message);
    this.index = index;
  }
}

export function tooManyParts(index: number, parts: string): RecordFault {
  return new RecordFault(index, `has over ${withCommas(MAX_RECORD_PARTS)} ${parts}`);
}
