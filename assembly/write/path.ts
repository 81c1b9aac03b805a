import { afterOption, beforeOption, reportDropped } from "../explain";
import { USES_PLAIN_PARTS } from "../features";
import { FormField, Part, PathFlag, TextFlag } from "../layout";
import { url } from "../parse/url";
import { formFlags } from "../policy";
import { read } from "../record";
import { byteAt, Char, peek } from "../text/chars";
import { needsRecoding, PERCENT_OPTIONS, replaceByte } from "../text/percent";
import { findAdjacent } from "../text/scan";
import { Span } from "../text/span";
import { keep } from "./output";
import { applyLowercaseAll, applyPercentEncoding, part, writePart } from "./part";
import { collapseSlashes, indexFileStart, removeDotSegments, trailingSlashesStart } from "./segments";

const written = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));

/** Returns what it wrote, which stands until the next part is written. */
export function writePath(form: usize): Span {
  const flags = formFlags(form, Part.Path);
  const start = url.pathStart;
  let end = url.queryStart;
  // Every other option needs a copy of the path to work on.
  if ((flags & ~PathFlag.StripSlash && !isPlainPath(form, flags)) || byteAt(start) === <u32>Char.Backslash) {
    editPath(form, flags);
    writePart(start, end);
    return part;
  }
  if (flags & PathFlag.StripSlash) {
    end = trailingSlashesStart(start, end);
    reportDropped(Part.Path, PathFlag.StripSlash, end, url.queryStart);
  }
  keep(start, end);
  written.point(start, end);
  return written;
}

const OFTEN_IDLE = PERCENT_OPTIONS | PathFlag.ResolveDots | PathFlag.DirectoryIndex | PathFlag.StripSlash;

/** Whether a look at the path shows that no option but `StripSlash` has work to do. */
function isPlainPath(form: usize, flags: i32): bool {
  if (!USES_PLAIN_PARTS || flags & ~OFTEN_IDLE) return false;
  const start = url.pathStart;
  const end = url.queryStart;
  if (!url.hasPlainPath && (needsRecoding(start, end) || findAdjacent(Char.Slash, Char.Dot, start, end) < end))
    return false;
  if (!(flags & PathFlag.DirectoryIndex)) return true;
  const nameEnd = trailingSlashesStart(start, end);
  return indexFileStart(read(form, FormField.IndexNames), start, nameEnd) === nameEnd;
}

function editPath(form: usize, flags: i32): void {
  part.set(url.pathStart, url.queryStart);
  beforeOption(part);
  if (flags & TextFlag.Backslashes) replaceByte(part, Char.Backslash, Char.Slash);
  // A backslash that ended the authority must go on ending it, in a key that keeps the others.
  else if (peek(part.start, part.end) === <u32>Char.Backslash) store<u8>(part.start, Char.Slash);
  afterOption(Part.Path, TextFlag.Backslashes, part);

  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
  if (flags & PathFlag.ResolveDots) {
    beforeOption(part);
    removeDotSegments(part);
    afterOption(Part.Path, PathFlag.ResolveDots, part);
  }
  if (flags & PathFlag.CollapseSlashes) {
    beforeOption(part);
    collapseSlashes(part);
    afterOption(Part.Path, PathFlag.CollapseSlashes, part);
  }
  shortenEnd(read(form, FormField.IndexNames), flags);

  const endsInSlash = !part.isEmpty && byteAt(part.end - 1) === <u32>Char.Slash;
  if (flags & PathFlag.AddSlash ? !endsInSlash : part.isEmpty && (flags & PathFlag.FillEmptyPath) !== 0) {
    beforeOption(part);
    part.push(Char.Slash);
    afterOption(Part.Path, flags & PathFlag.AddSlash ? PathFlag.AddSlash : PathFlag.FillEmptyPath, part);
  }
}

/** Each of the two options can lay bare work for the other, as in `/index.html/`. */
function shortenEnd(indexNames: usize, flags: i32): void {
  let length: usize;
  do {
    length = part.length;
    if (flags & PathFlag.DirectoryIndex) {
      cutAt(indexFileStart(indexNames, part.start, part.end), PathFlag.DirectoryIndex);
    }
    if (flags & PathFlag.StripSlash) {
      // A root slash that `emptyPath` would put back is no change.
      const first = flags & PathFlag.FillEmptyPath ? min(part.start + 1, part.end) : part.start;
      cutAt(trailingSlashesStart(first, part.end), PathFlag.StripSlash);
    }
  } while (part.length < length);
}

function cutAt(end: usize, option: i32): void {
  reportDropped(Part.Path, option, end, part.end);
  part.end = end;
}
