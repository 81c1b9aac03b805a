/** Bytes as a string, a character each. String methods work on it, and bytes that are not UTF-8 survive. */
export type ByteString = string;

export const MEBIBYTE = 1 << 20;
export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;
export const BYTE_ORDER_MARK: ByteString = "\xef\xbb\xbf";

const NOT_ASCII = /[\x80-\xff]/;

/** The same memory, with Node's methods. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function byteStringOf(bytes: Uint8Array): ByteString {
  return bufferOf(bytes).toString("latin1");
}

export function bytesOf(text: ByteString): Buffer {
  return Buffer.from(text, "latin1");
}

export function encodeUtf8(text: string): ByteString {
  return Buffer.from(text).toString("latin1");
}

export function decodeUtf8(text: ByteString): string {
  return NOT_ASCII.test(text) ? bytesOf(text).toString() : text;
}

/** Counting stops once it is past `most`. */
export function occurrences(text: string, sought: string, most = text.length): number {
  let count = 0;
  for (let at = text.indexOf(sought); at >= 0 && count <= most; at = text.indexOf(sought, at + 1)) count++;
  return count;
}
