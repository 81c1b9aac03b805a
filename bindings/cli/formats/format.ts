import { MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Tally } from "../tally.ts";

/** A way to find the URLs in an input. It writes what it has answered to the output it was made with. */
export interface Format {
  readonly tally: Tally;
  /** Whether programs that read this format go by a byte order mark, as spreadsheets and browsers do. */
  readonly keepsByteOrderMark?: boolean;
  /** Whether a CR alone ends no line here. */
  readonly needsLineFeeds?: boolean;
  /** A chunk is cut anywhere, and is overwritten after the call. */
  push(chunk: Buffer): void;
  /** The end of one input. Another may follow. */
  end(): void;
}

/** A row, a record or a document has to be held whole. */
export const MAX_HELD_BYTES = 64 * MEBIBYTE;

export function tooLarge(what: string, advice = ""): Failure {
  return new Failure(`${what} is over ${MAX_HELD_BYTES / MEBIBYTE} MiB${advice}`);
}

const LISTED_NAMES = 12;
const SHOWN_LENGTH = 40;

/** The names that a file does have, short enough for a message. */
export function listNames(names: string[]): string {
  const shown = names.slice(0, LISTED_NAMES).map((name) => JSON.stringify(name.slice(0, SHOWN_LENGTH)));
  return shown.join(", ") + (names.length > LISTED_NAMES ? " and more" : "");
}
