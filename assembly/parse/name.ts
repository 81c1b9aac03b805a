import { allocate } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { decodeLayer, replaceByte } from "../text/percent";
import { find, findAny, nameStopIn } from "../text/scan";
import { Span } from "../text/span";
import { BLOCK } from "../text/widths";

/** A pair's decoded name. It points into the pair, unless there was something to decode. */
@unmanaged
export class Name extends Span {
  pairStart: usize;
  pairEnd: usize;
  /** Past `pairEnd` where the pair has no `=`. */
  valueStart: usize;
  private room: usize;

  get hasValue(): bool {
    return this.valueStart < this.pairEnd;
  }

  /** Becomes the name of the pair [start, end). */
  read(start: usize, end: usize): Name {
    this.pairStart = start;
    this.pairEnd = end;
    let stop = start + nameStopIn(start);
    if (stop === start + BLOCK) stop = findAny(Char.Equals, Char.Percent, Char.Plus, stop, end);
    stop = min(stop, end);
    this.point(start, stop);
    this.valueStart = stop + 1;
    if (byteAt(stop) !== <u32>Char.Equals) if (stop < end) this.decode();
    return this;
  }

  private decode(): void {
    if (!this.room) this.room = allocate(offsetof<Buffer>());
    const decoded = changetype<Buffer>(this.room);
    const nameEnd = find(Char.Equals, this.pairStart, this.pairEnd);
    this.valueStart = nameEnd + 1;
    decoded.set(this.pairStart, nameEnd);
    replaceByte(decoded, Char.Plus, Char.Space);
    decodeLayer(decoded);
    this.point(decoded.start, decoded.end);
  }
}
