// The questions that the host answers with text. An answer stands until the next question.
import { reply } from "./boundary";
import { hostToAscii, platformHref, regexApply } from "./imports";
import { Verdict } from "./layout";
import { scratch } from "./memory";
import { Span } from "./text/span";

/** It has a text only where the verdict is `Yes`. */
@unmanaged
export class HostAnswer extends Span {
  verdict: Verdict;
}

const latest = scratch<HostAnswer>();

function answerWith(verdict: Verdict): HostAnswer {
  latest.point(reply.start, reply.end);
  latest.verdict = verdict;
  return latest;
}

/** The href of the platform's `URL`, against the base unless `baseStart` is 0. */
export function askForHref(start: usize, end: usize, baseStart: usize = 0, baseEnd: usize = 0): HostAnswer {
  return answerWith(platformHref(start, end, baseStart, baseEnd));
}

/** The rewritten path or the captured target. */
export function askToApplyRegex(regex: u32, start: usize, end: usize): HostAnswer {
  return answerWith(regexApply(regex, start, end));
}

/** Null where IDNA refuses the host. */
export function askForAsciiHost(start: usize, end: usize): Span | null {
  return hostToAscii(start, end) ? reply : null;
}
