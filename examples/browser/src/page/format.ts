export const SHOWN_URL_LENGTH = 2000;

export function withCommas(amount: number): string {
  return amount.toLocaleString("en");
}

export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}… (${count(text.length - length, "more character")})` : text;
}

/** Spells out the characters that would hide in a link, or reverse how it reads. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

export function shownUrl(url: string): string {
  return visible(shorten(url, SHOWN_URL_LENGTH));
}
