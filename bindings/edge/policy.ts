// The policy of the edge functions where they are given no cleaner: the one that the module was compiled with.
export { POLICY } from "#policy";
