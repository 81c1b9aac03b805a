import { tokenize } from "../parse/tokenize";
import { spareBuffer, url } from "../parse/url";
import { begin, discard, finish, keep, run } from "./output";
import { writeSurvivingPairs } from "./query";

/** Makes `url` what is left of it, with this path and fragment, for the steps that read it as one text. */
export function rebuild(pathStart: usize, pathEnd: usize, fragmentStart: usize, fragmentEnd: usize): void {
  begin(url.start);
  keep(url.start, url.pathStart);
  keep(pathStart, pathEnd);
  writeSurvivingPairs();
  keep(fragmentStart, fragmentEnd);
  finish();
  const rebuilt = spareBuffer(url.start);
  rebuilt.append(run.start, run.end);
  discard();
  tokenize(rebuilt.start, rebuilt.end);
}
