// Chooses the policy of a call: that of the caller's cleaner, or else the module's own.
import { POLICY } from "#policy";
import { refuse } from "../common/check.ts";
import { GET_REMOVER, type Remover, removerUnder } from "../runtime/remover.ts";
import type { RequestDecision, RequestDetails } from "../runtime/request.ts";

/** What `createCleaner` returns. */
export interface Cleaner {
  readonly decideRequest: (request: RequestDetails) => RequestDecision;
}

export function removerOf(cleaner?: Cleaner): Remover {
  // `map` passes an index here.
  if (!cleaner || typeof cleaner === "number") return removerUnder(POLICY);
  const getRemover = (cleaner as { [GET_REMOVER]?: () => Remover })[GET_REMOVER];
  return getRemover ? getRemover() : refuse("cleaner", "what createCleaner returns", cleaner);
}
