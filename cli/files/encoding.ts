// The commands work on UTF-8 in which a line ends in LF or CRLF. Other text is turned into that, and back.
import { StringDecoder } from "node:string_decoder";
import { BYTE_ORDER_MARK, type ByteString, CARRIAGE_RETURN, LINE_FEED, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { printableLines } from "../terminal.ts";
import { type Chunks, peek } from "./peek.ts";

export interface Encoding {
  /** `"utf-8"` also stands for Latin-1 and its kin, whose bytes are copied. */
  charset: "utf-8" | "utf-16le" | "utf-16be";
  hasMark: boolean;
  endsLinesInCr: boolean;
}

export type Encoder = (bytes: Uint8Array) => Uint8Array;

/** The input is binary, or in an encoding that is not read. */
export class NotText extends Failure {}

const MARKS: [Encoding["charset"], ByteString][] = [
  ["utf-8", BYTE_ORDER_MARK],
  ["utf-16le", "\xff\xfe"],
  ["utf-16be", "\xfe\xff"],
];
const SIGNATURE_BYTES = 10;
const SAMPLE_BYTES = 4096;
const TO_UTF8 = "save it as UTF-8, or convert it with iconv";
/** Each of these would come out unchanged, as lines that are no URLs. */
const UNREADABLE: [RegExp, string][] = [
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, `is UTF-32; ${TO_UTF8}`],
  [/^(?!\xff\xfe|\xfe\xff)([^\0]\0[^\0]\0|\0[^\0]\0[^\0]|.*:\0\/\0\/)/s, `is UTF-16 without its mark; ${TO_UTF8}`],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the format's signature
  [/^\x1f\x8b/, "is compressed; pipe it through gunzip, or give it as --input with a name that ends in .gz"],
  [/^(BZh[1-9]1AY&SY|\xfd7zXZ\0|\(\xb5\/\xfd)/, "is compressed, and not with gzip; unpack it in a pipe"],
  [/^PAR1\W/, "is Parquet; see examples/duckdb"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the format's signature
  [/^PK\x03\x04/, "is a ZIP archive or a workbook; unpack it, or save it as CSV"],
];
const FIRST_LINE_ENDS_IN_LF = /^[^\r\n]*\r?\n/;

async function* fromUtf16(chunks: Chunks, charset: string): Chunks {
  const decoder = new TextDecoder(charset, { fatal: true, ignoreBOM: true });
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  decoder.decode();
}

/** A stray CR in a line is no line ending, and a quoted cell may hold either kind. */
function endsLinesInCr(head: ByteString): boolean {
  if (FIRST_LINE_ENDS_IN_LF.test(head)) return false;
  const unquoted = head.replace(/"[^"]*"/g, "");
  return occurrences(unquoted, "\r") - occurrences(unquoted, "\r\n") > occurrences(unquoted, "\n");
}

/** Exchanges CR and LF, so that doing it again gives back every byte. */
export function swapLineEndings(bytes: Uint8Array): Buffer {
  const swapped = Buffer.from(bytes);
  for (let at = 0; at < swapped.length; at++) {
    if (swapped[at] === CARRIAGE_RETURN || swapped[at] === LINE_FEED) swapped[at] ^= CARRIAGE_RETURN ^ LINE_FEED;
  }
  return swapped;
}

async function* fromCr(chunks: Chunks): Chunks {
  for await (const chunk of chunks) yield swapLineEndings(chunk);
}

/** The text without its byte order mark. */
export async function decode(bytes: Chunks): Promise<{ encoding: Encoding; chunks: Chunks }> {
  const raw = await peek(bytes, (head) => head.length >= SIGNATURE_BYTES || head.includes("\n"));
  const [, reason] = UNREADABLE.find(([signature]) => signature.test(raw.head.slice(0, SAMPLE_BYTES))) ?? [];
  if (reason) throw new NotText(reason);
  const [charset, mark] = MARKS.find(([, start]) => raw.head.startsWith(start)) ?? ["utf-8", ""];
  const unmarked = raw.from(mark.length);
  const text = await peek(charset === "utf-8" ? unmarked : fromUtf16(unmarked, charset), (head) =>
    FIRST_LINE_ENDS_IN_LF.test(head),
  );
  const encoding = { charset, hasMark: mark !== "", endsLinesInCr: endsLinesInCr(text.head) };
  return { encoding, chunks: encoding.endsLinesInCr ? fromCr(text.from(0)) : text.from(0) };
}

export function utf16Encoder(charset: Encoding["charset"]): Encoder {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  return (bytes) => {
    const units = Buffer.from(decoder.decode(bytes, { stream: true }), "utf16le");
    return charset === "utf-16be" ? units.swap16() : units;
  };
}

export function terminalEncoder(): Encoder {
  const decoder = new StringDecoder();
  return (bytes) => Buffer.from(printableLines(decoder.write(bytes)));
}
