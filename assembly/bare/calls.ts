// The four functions of the bare module. Its caller is not our bindings, so every length is checked.

import { beginCall, reserveInput } from "../boundary";
import { url } from "../calls/records";
import { MAX_URL_BYTES, NoAnswer, PolicyField } from "../layout";
import { scratch } from "../memory";
import { parse } from "../parse/parse";
import { applyPolicy } from "../pipeline";
import { setting } from "../tables/policy";
import { Span } from "../text/span";
import { prepareKey } from "../write/key";
import { prefixEnd, writeUrl } from "../write/writer";
import { unansweredCount } from "./platform";
import { useEmbeddedPolicy } from "./policy";

const prefix = scratch<Span>();
let reservedLength: u32 = 0;
let answerStart: usize = 0;

useEmbeddedPolicy();
reserveInput(reservedLength);

/** Where to write up to `length` bytes, or -1 where no URL may be that long. It holds until this is called again. */
export function reserve(length: u32): i32 {
  if (length > <u32>MAX_URL_BYTES) return NoAnswer.Invalid;
  reservedLength = length;
  return <i32>reserveInput(length);
}

export function clean(length: u32): i32 {
  return lengthInForm(length, PolicyField.CleanForm);
}

export function key(length: u32): i32 {
  return lengthInForm(length, PolicyField.KeyForm);
}

/** Where the last answer starts. */
export function answer(): usize {
  return answerStart;
}

function lengthInForm(length: u32, field: PolicyField): i32 {
  if (length > reservedLength) return NoAnswer.Invalid;
  const unansweredBefore = unansweredCount();
  const text = textInForm(beginCall(length), field);
  if (unansweredCount() !== unansweredBefore) return NoAnswer.NeedsBrowser;
  if (!text) return NoAnswer.Invalid;
  answerStart = text.start;
  return <i32>text.length;
}

function textInForm(input: Span, field: PolicyField): Span | null {
  if (parse(url, input.start, input.end)) return null;
  applyPolicy(url);
  const form = field === PolicyField.KeyForm ? prepareKey(url) : setting(field);
  const end = prefixEnd(url, form);
  return end ? prefix.point(url.start, end) : writeUrl(url, form).join();
}
