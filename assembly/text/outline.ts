// One pass over a URL from its path on, which spares the browser's check, the key rules and the writer their own.
import { Char, PLAIN } from "./chars";
import { outsideInWindow, placesInWindow } from "./masks";
import { trailingSlashesStart } from "./path";
import { Span } from "./span";
import { firstBitsOfWindow, WINDOW } from "./widths";

/** The span is the path, less the slashes at its end. */
@unmanaged
export class Outline extends Span {
  /** Bit i is set where the path has a slash at i, as far as there are bits. */
  firstSlashes: u64;
  slashCount: u32;
  lastSegment: usize;
  /** Up to here there is no escape, nothing that anyone would escape, no semicolon and no dot after a slash. */
  plainEnd: usize;

  /** The path lies in [start, pathEnd), and the text goes on to `textEnd`. */
  read(start: usize, pathEnd: usize, textEnd: usize): void {
    const end = trailingSlashesStart(start, pathEnd);
    this.point(start, end);
    let slashCount: u32 = 0;
    let lastSegment = start;
    let plainEnd = textEnd;
    let window = start;
    let endsInSlash: u64 = 0;
    do {
      const slashes = placesInWindow(Char.Slash, window);
      const others =
        outsideInWindow(PLAIN, window) | (placesInWindow(Char.Dot, window) & ((slashes << 1) | endsInSlash));
      endsInSlash = slashes >> (WINDOW - 1);
      plainEnd = select<usize>(min(window + <usize>ctz(others), plainEnd), plainEnd, others);
      const inPath = slashes & firstBitsOfWindow(max(end, window) - window);
      if (window === start) this.firstSlashes = inPath;
      slashCount += <u32>popcnt(inPath);
      lastSegment = select<usize>(window + WINDOW - <usize>clz(inPath), lastSegment, inPath);
      window += WINDOW;
    } while (window < textEnd);
    this.slashCount = slashCount;
    this.lastSegment = lastSegment;
    this.plainEnd = plainEnd;
  }
}
