import { afterOption, beforeOption, reportDropped } from "../explain";
import { FormField, Part, PathFlag, TextFlag } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { formFlags } from "../tables/policy";
import { countOf, itemOf, read, textEnd, textLength, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char, classAt, peek } from "../text/chars";
import { collapseSlashes, removeDotSegments, trailingSlashesStart } from "../text/path";
import { PERCENT_OPTIONS, replaceByte } from "../text/percent";
import { afterLast, equalIgnoringCase, find } from "../text/scan";
import { Span } from "../text/span";
import { applyTextOptions, writePart } from "./part";
import { Pieces } from "./pieces";

const OFTEN_IDLE = PERCENT_OPTIONS | PathFlag.ResolveDots | PathFlag.DirectoryIndex | PathFlag.StripSlash;

/** Returns what it wrote. */
@inline
export function writePath(to: Pieces, url: Url, form: usize): Span {
  const flags = formFlags(form, Part.Path);
  const start = url.pathStart;
  let end = url.queryStart;
  // Every other option needs a copy of the path to work on.
  if (flags & ~PathFlag.StripSlash) {
    if (!isLeftAsItIs(url, form, flags)) return writeEditedPath(to, url, form);
    if (flags & PathFlag.StripSlash) end = url.outline.end;
  } else {
    if (byteAt(start) === <u32>Char.Backslash) return writeEditedPath(to, url, form);
    if (flags) end = trailingSlashesStart(start, end);
  }
  reportDropped(Part.Path, PathFlag.StripSlash, end, url.queryStart);
  to.keep(start, end);
  return scratch<Span>().point(start, end);
}

/** Whether the outline shows that no option but `StripSlash` has work to do. */
@inline
function isLeftAsItIs(url: Url, form: usize, flags: i32): bool {
  if (flags & ~OFTEN_IDLE) return false;
  if (!url.isPlainUntil(url.queryStart)) return false;
  const path = url.outline;
  if (!((read(form, FormField.IndexInitials) >> classAt(path.lastSegment)) & 1)) return true;
  return indexFileStart(read(form, FormField.IndexNames), path.start, path.end) === path.end;
}

function writeEditedPath(to: Pieces, url: Url, form: usize): Span {
  const path = editPath(url, form, formFlags(form, Part.Path));
  writePart(to, path, url.pathStart, url.queryStart);
  return path;
}

function editPath(url: Url, form: usize, flags: i32): Span {
  const path = scratch<Buffer>();
  path.set(url.pathStart, url.queryStart);
  beforeOption(path);
  if (flags & TextFlag.Backslashes) replaceByte(path, Char.Backslash, Char.Slash);
  // A backslash that ended the authority must go on ending it, in a key that keeps the others.
  else if (peek(path.start, path.end) === <u32>Char.Backslash) store<u8>(path.start, Char.Slash);
  afterOption(Part.Path, TextFlag.Backslashes, path);

  applyTextOptions(path, flags);
  if (flags & PathFlag.ResolveDots) {
    beforeOption(path);
    removeDotSegments(path);
    afterOption(Part.Path, PathFlag.ResolveDots, path);
  }
  if (flags & PathFlag.CollapseSlashes) {
    beforeOption(path);
    collapseSlashes(path);
    afterOption(Part.Path, PathFlag.CollapseSlashes, path);
  }
  shortenEnd(path, read(form, FormField.IndexNames), flags);

  const endsInSlash = !path.isEmpty && byteAt(path.end - 1) === <u32>Char.Slash;
  if (flags & PathFlag.AddSlash ? !endsInSlash : path.isEmpty && (flags & PathFlag.FillEmptyPath) !== 0) {
    beforeOption(path);
    path.push(Char.Slash);
    afterOption(Part.Path, flags & PathFlag.AddSlash ? PathFlag.AddSlash : PathFlag.FillEmptyPath, path);
  }
  return path;
}

/** Each of the two options can lay bare work for the other, as in `/index.html/`. */
function shortenEnd(path: Span, indexNames: usize, flags: i32): void {
  let length: usize;
  do {
    length = path.length;
    if (flags & PathFlag.DirectoryIndex) {
      cutAt(path, indexFileStart(indexNames, path.start, path.end), PathFlag.DirectoryIndex);
    }
    if (flags & PathFlag.StripSlash) {
      // A root slash that `emptyPath` would put back is no change.
      const first = flags & PathFlag.FillEmptyPath ? min(path.start + 1, path.end) : path.start;
      cutAt(path, trailingSlashesStart(first, path.end), PathFlag.StripSlash);
    }
  } while (path.length < length);
}

function cutAt(path: Span, end: usize, option: i32): void {
  reportDropped(Part.Path, option, end, path.end);
  path.end = end;
}

/** Where the last segment starts if it is one of the index files, else `end`. */
function indexFileStart(names: usize, start: usize, end: usize): usize {
  const segment = afterLast(Char.Slash, start, end);
  if (find(Char.Dot, segment, end) === end) return end;
  for (let index = 0; index < countOf(names); index++) {
    const name = itemOf(names, index);
    if (classAt(segment) !== classAt(textStart(name))) continue;
    const nameEnd = segment + textLength(name);
    if (nameEnd > end || !equalIgnoringCase(segment, textStart(name), textLength(name))) continue;
    const namesExtension = find(Char.Dot, textStart(name), textEnd(name)) < textEnd(name);
    if (namesExtension ? nameEnd === end : isOneExtension(nameEnd, end)) return segment;
  }
  return end;
}

function isOneExtension(start: usize, end: usize): bool {
  return start + 1 < end && byteAt(start) === <u32>Char.Dot && find(Char.Dot, start + 1, end) === end;
}
