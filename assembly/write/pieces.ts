// A URL as it is written: a row of spans. Adjacent ones merge, and none is copied until a caller needs the whole, so a
// URL that is unchanged or has only lost something can be cut out of its source.
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { Span } from "../text/span";

/** The text of the pieces that have no other place to stay. */
const copies = scratch<Buffer>();
const joined = scratch<Buffer>();

@unmanaged
export class Pieces extends Buffer {
  /** The `WarningFlag`s that the URL earns as a key. */
  warnings: i32;

  get count(): usize {
    return this.length / offsetof<Span>();
  }

  get last(): Span {
    return changetype<Span>(this.end - offsetof<Span>());
  }

  piece(index: usize): Span {
    return changetype<Span>(this.start + index * offsetof<Span>());
  }

  /** Starts a URL, expecting its first piece at `at`. */
  @inline
  begin(at: usize): void {
    copies.clear();
    this.clear();
    this.add<Span>().point(at, at);
    this.warnings = 0;
  }

  /** Writes bytes that stay where they are. */
  @inline
  keep(start: usize, end: usize): void {
    const last = this.last;
    if (start === last.end) last.end = end;
    else this.addPiece(start, end);
  }

  private addPiece(start: usize, end: usize): void {
    if (start < end) (this.last.isEmpty ? this.last : this.add<Span>()).point(start, end);
  }

  /** Writes bytes that may be overwritten. */
  put(text: Span): void {
    copies.append(text.start, text.end);
    this.keep(copies.end - text.length, copies.end);
  }

  appendTo(buffer: Buffer): void {
    for (let at = this.start; at < this.end; at += offsetof<Span>()) {
      buffer.append(changetype<Span>(at).start, changetype<Span>(at).end);
    }
  }

  /** The whole URL. It stands until another is written. */
  join(): Span {
    if (this.count === 1) return this.last;
    joined.clear();
    this.appendTo(joined);
    return joined;
  }
}
