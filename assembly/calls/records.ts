// The records that a call fills in and hands to the stages. All calls share them, so that the optimizer can turn each
// field into a constant address.
import { scratch } from "../memory";
import { MatchedUrl } from "../select/matched-url";
import { Removals } from "../select/removals";

export const url = scratch<MatchedUrl>();
export const removals = scratch<Removals>();
