// The exports of a core for the five plain calls.
export { answerInForm, clean, reserveInput, reserveReply, resultAddress } from "../exports";
export { allocate } from "../memory";
export { usePolicy } from "../policy";
export { findSpans } from "../spans";
export { unpack } from "../unpack";
