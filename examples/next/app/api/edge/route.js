export { describeLink as POST } from "../describe-link.js";

export const runtime = "edge";
