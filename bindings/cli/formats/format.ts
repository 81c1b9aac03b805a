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

export { MAX_HELD_BYTES, tooLarge } from "../limits.ts";
