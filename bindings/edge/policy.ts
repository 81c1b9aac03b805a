// The policy of the edge functions where they are given no cleaner. A compiled module has its own in place of this one.
export { CACHE as POLICY } from "../../generated/cache.ts";
