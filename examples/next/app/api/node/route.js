export { describeLink as POST } from "../describe-link.js";
