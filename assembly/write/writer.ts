// The one writer. The clean URL and the key differ only in the Form that it is given.
import { reportChange, reportDropped } from "../explain";
import { ChangeKind, FormField, FormFlag } from "../layout";
import { Pair, pairs, url } from "../parse/url";
import { read } from "../record";
import { byteAt } from "../text/chars";
import { appendAllEscaped, ESCAPE_LENGTH, PERCENT_OPTIONS } from "../text/percent";
import { mayBeTrimmable, trimmedEnd } from "../text/unicode";
import { writeOrigin } from "./origin";
import { begin, finish, finishInOutput, keep, output, run, wasCopied } from "./output";
import { applyLowercaseAll, applyPercentEncoding, part, writePart } from "./part";
import { writePath } from "./path";
import { writeQuery } from "./query";

/** The options that find nothing to do in a plain origin. */
const IDLE_OPTIONS =
  FormFlag.LowercaseScheme |
  FormFlag.LowercaseHost |
  FormFlag.RemoveUserinfo |
  FormFlag.IdnaAscii |
  FormFlag.RemoveDefaultPort |
  FormFlag.RemovePort;

/**
 * Most URLs stay whole or lose their whole query, so that what is written is a prefix of their text. This is where
 * that prefix ends, or 0 where it takes more to write them.
 */
// @inline
export function prefixEnd(form: usize): usize {
  if (read(form, FormField.Flags) & ~IDLE_OPTIONS) return 0;
  if (!url.hasPlainOrigin) return 0;
  let end = url.end;
  if (url.removedCount) {
    if (url.removedCount * offsetof<Pair>() !== pairs.length) return 0;
    if (url.fragmentStart !== end) return 0;
    end = url.queryStart;
  } else if (url.queryStart + 1 === url.fragmentStart) return 0;
  return mayBeTrimmable(byteAt(end - 1)) ? 0 : end;
}

/** Writes `url` in this form, and leaves `run` pointing at it. */
export function writeUrl(form: usize): void {
  begin(url.start);
  const end = prefixEnd(form);
  if (end) run.end = end;
  else writeByParts(form);
}

function writeByParts(form: usize): void {
  const flags = <i32>read(form, url.isSigned ? FormField.SignedFlags : FormField.Flags);
  const hasFragment = url.fragmentStart < url.end && keepsFragment(flags);
  writeOrigin(form, flags);
  writePath(form, flags);
  if (url.queryStart < url.fragmentStart) writeQuery(flags, !hasFragment);
  if (hasFragment) writeFragment(flags);
  else if (url.fragmentStart < url.end) reportDropped(FormFlag.RemoveFragment, url.fragmentStart, url.end);
  finish();
  if (mayBeTrimmable(byteAt(run.end - 1))) encodeTrailingSpace();
}

function keepsFragment(flags: i32): bool {
  if (flags & FormFlag.KeepRoutes) return url.hasRoute;
  if (flags & FormFlag.RemoveEmptyFragment) return url.fragmentStart + 1 < url.end;
  return !(flags & FormFlag.RemoveFragment);
}

function writeFragment(flags: i32): void {
  if (!(flags & (PERCENT_OPTIONS | FormFlag.LowercaseAll))) {
    keep(url.fragmentStart, url.end);
    return;
  }
  part.set(url.fragmentStart, url.end);
  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
  writePart(url.fragmentStart, url.end);
}

/** White space that ends up last would be trimmed off by whoever reads the URL next. */
function encodeTrailingSpace(): void {
  part.set(trimmedEnd(run.start, run.end), run.end);
  if (part.isEmpty) return;
  if (!wasCopied()) finishInOutput();
  output.end -= part.length;
  appendAllEscaped(output, part.start, part.end);
  reportChange(ChangeKind.Whitespace, 0, part.start, part.end, output.end - ESCAPE_LENGTH * part.length, output.end);
  run.start = run.end;
  finishInOutput();
}
