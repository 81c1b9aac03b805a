import type { ByteString } from "../bytes.ts";

const SPACE = 0x20;
/** U+00A0 and U+FEFF, which the core trims as it does a space or a control character. */
const WIDE_SPACES = ["\xc2\xa0", "\xef\xbb\xbf"];

function isAsciiGraphic(code: number): boolean {
  return code > SPACE && code < 0x80;
}

/** Where the URL lies in a cell or a string, without the white space around it. */
export function unpadded(value: ByteString): { start: number; end: number } {
  let start = 0;
  let end = value.length;
  while (start < end && !isAsciiGraphic(value.charCodeAt(start))) {
    const wide = WIDE_SPACES.find((space) => value.startsWith(space, start));
    if (!wide && value.charCodeAt(start) > SPACE) break;
    start += wide?.length ?? 1;
  }
  while (start < end && !isAsciiGraphic(value.charCodeAt(end - 1))) {
    const wide = WIDE_SPACES.find((space) => value.endsWith(space, end));
    if (!wide && value.charCodeAt(end - 1) > SPACE) break;
    end -= wide?.length ?? 1;
  }
  return { start, end };
}

/** The new URL with the white space that stood around the old one, which belongs to the record. */
export function paddedLike(old: ByteString, url: ByteString): ByteString {
  const { start, end } = unpadded(old);
  return end - start === old.length ? url : old.slice(0, start) + url + old.slice(end);
}
