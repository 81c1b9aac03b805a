// Text for people. URLs and files come from anywhere, so nothing in them may drive the terminal.

/** Controls, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const STYLES = { removed: "\x1b[31m", added: "\x1b[32m", faint: "\x1b[2m" };
const RESET = "\x1b[0m";

export type Paint = (style: keyof typeof STYLES, text: string) => string;

/** The escapes are JSON's, so JSON on one line stays valid. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** As `printable`, but tabs and line endings stay. */
export function printableLines(text: string): string {
  return text.replace(/[^\t\n]+/g, (run) => (run.endsWith("\r") ? `${printable(run.slice(0, -1))}\r` : printable(run)));
}

export function canMoveCursor(stream: NodeJS.WriteStream): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== "dumb";
}

/** Makes text printable, and colours it where the stream is a terminal and NO_COLOR does not object. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  const hasColour = canMoveCursor(stream) && !process.env.NO_COLOR;
  return (style, text) => (hasColour && text ? STYLES[style] + printable(text) + RESET : printable(text));
}

/** A lost message is no reason to stop. The stream is first touched here, since making it slows the start. */
export function writeError(text: string): void {
  if (!process.stderr.listenerCount("error")) process.stderr.on("error", () => {});
  process.stderr.write(text);
}

export function warn(message: string): void {
  writeError(`urlwash: ${printable(message)}\n`);
}

/** Not `toLocaleString`, whose first call takes longer than a short run. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function countOf(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

const LISTED_NAMES = 12;
const SHOWN_LENGTH = 40;

/** The names that a file does have, short enough for a message. */
export function listNames(names: string[]): string {
  const shown = names.slice(0, LISTED_NAMES).map((name) => JSON.stringify(name.slice(0, SHOWN_LENGTH)));
  return shown.join(", ") + (names.length > LISTED_NAMES ? " and more" : "");
}
