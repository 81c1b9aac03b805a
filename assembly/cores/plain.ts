// The exports of a core for the five plain calls.
export { reserveInput, reserveReply, resultAddress } from "../boundary";
export { loadSuffixList, unpack } from "../calls/load";
export { findSpans } from "../calls/spans";
export { answerInForm, clean } from "../calls/urls";
export { allocate } from "../memory";
export { usePolicy } from "../tables/policy";
