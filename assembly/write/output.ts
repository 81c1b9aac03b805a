// Collects a URL as it is written. Adjacent pieces merge into one run, which is copied only when something else
// follows, so a URL that is unchanged or has lost only its tail is never copied at all.
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Span } from "../text/span";

export const output = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** The pending run; after `finish`, the whole URL. */
export const run = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
/** Where in `output` this URL starts. */
let offset: usize = 0;

/** Starts a URL, expecting its first piece at `at`. */
@inline
export function begin(at: usize): void {
  offset = output.length;
  run.point(at, at);
}

export function flush(): void {
  output.append(run.start, run.end);
  run.start = run.end;
}

/** Writes bytes that stay where they are until `finish`. */
export function keep(start: usize, end: usize): void {
  if (start !== run.end) {
    flush();
    run.start = start;
  }
  run.end = end;
}

/** Writes bytes that may be overwritten. */
export function put(text: Span): void {
  flush();
  output.append(text.start, text.end);
}

export function putByte(byte: u32): void {
  flush();
  output.push(byte);
}

/** Points `run` at the whole URL: at its source if it is one run, else at the end of `output`. */
export function finish(): void {
  if (output.length !== offset) finishInOutput();
}

export function finishInOutput(): void {
  flush();
  run.point(output.start + offset, output.end);
}

/** After `finish`: whether the URL is in `output`. */
export function wasCopied(): bool {
  return output.length !== offset;
}

/** After `finish`: gives the URL's room in `output` back. */
export function discard(): void {
  output.end = output.start + offset;
}
