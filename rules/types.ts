// The build makes these from rules/definition/format.ts.
export type * from "../generated/rule-types.ts";
