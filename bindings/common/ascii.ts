export const SPACE = 0x20;
export const DELETE = 0x7f;

export function lowercaseAscii(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}
