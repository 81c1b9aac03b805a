import { afterOption, beforeOption, reportDropped } from "../explain";
import { FormField, FormFlag } from "../layout";
import { url } from "../parse/url";
import { read } from "../record";
import { byteAt, Char, peek } from "../text/chars";
import { PERCENT_OPTIONS, replaceByte } from "../text/percent";
import { keep } from "./output";
import { applyLowercaseAll, applyPercentEncoding, part, writePart } from "./part";
import { collapseSlashes, indexFileStart, removeDotSegments, trailingSlashesStart } from "./segments";

/** The options that need a copy of the path to work on. */
const EDITING_OPTIONS =
  FormFlag.Backslashes |
  PERCENT_OPTIONS |
  FormFlag.LowercaseAll |
  FormFlag.ResolveDots |
  FormFlag.CollapseSlashes |
  FormFlag.DirectoryIndex |
  FormFlag.AddSlash |
  FormFlag.FillEmptyPath;

export function writePath(form: usize, flags: i32): void {
  const start = url.pathStart;
  let end = url.queryStart;
  if (flags & EDITING_OPTIONS || byteAt(start) === <u32>Char.Backslash) {
    editPath(form, flags);
    writePart(start, end);
    return;
  }
  if (flags & FormFlag.StripSlash) {
    end = trailingSlashesStart(start, end);
    reportDropped(FormFlag.StripSlash, end, url.queryStart);
  }
  keep(start, end);
}

function editPath(form: usize, flags: i32): void {
  part.set(url.pathStart, url.queryStart);
  beforeOption(part);
  if (flags & FormFlag.Backslashes) replaceByte(part, Char.Backslash, Char.Slash);
  // A backslash that ended the authority must go on ending it, in a key that keeps the others.
  else if (peek(part.start, part.end) === <u32>Char.Backslash) store<u8>(part.start, Char.Slash);
  afterOption(FormFlag.Backslashes, part);

  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
  if (flags & FormFlag.ResolveDots) {
    beforeOption(part);
    removeDotSegments(part);
    afterOption(FormFlag.ResolveDots, part);
  }
  if (flags & FormFlag.CollapseSlashes) {
    beforeOption(part);
    collapseSlashes(part);
    afterOption(FormFlag.CollapseSlashes, part);
  }
  shortenEnd(read(form, FormField.IndexNames), flags);

  const endsInSlash = !part.isEmpty && byteAt(part.end - 1) === <u32>Char.Slash;
  if (flags & FormFlag.AddSlash ? !endsInSlash : part.isEmpty && (flags & FormFlag.FillEmptyPath) !== 0) {
    beforeOption(part);
    part.push(Char.Slash);
    afterOption(flags & FormFlag.AddSlash ? FormFlag.AddSlash : FormFlag.FillEmptyPath, part);
  }
}

/** Each of the two options can lay bare work for the other, as in `/index.html/`. */
function shortenEnd(indexNames: usize, flags: i32): void {
  let length: usize;
  do {
    length = part.length;
    if (flags & FormFlag.DirectoryIndex) {
      cutAt(indexFileStart(indexNames, part.start, part.end), FormFlag.DirectoryIndex);
    }
    if (flags & FormFlag.StripSlash) {
      // A root slash that `emptyPath` would put back is no change.
      const first = flags & FormFlag.FillEmptyPath ? min(part.start + 1, part.end) : part.start;
      cutAt(trailingSlashesStart(first, part.end), FormFlag.StripSlash);
    }
  } while (part.length < length);
}

function cutAt(end: usize, option: i32): void {
  reportDropped(option, end, part.end);
  part.end = end;
}
