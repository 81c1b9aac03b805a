// All that the edge helpers ask of the core.
import type { Cleaner } from "../../compiler/cleaner/cleaner.ts";
import { refuse } from "../common/check.ts";
import { clean } from "../runtime/calls.ts";
import { GET_REMOVER, type Remover, removerUnder } from "../runtime/remover.ts";
import { POLICY } from "./policy.ts";

export type { Remover };

/** Removes what `cleaner` does, by default what the module's policy does. Anything but a cleaner is a `TypeError`. */
export function removerOf(cleaner: Cleaner | undefined): Remover {
  if (!cleaner) return removerUnder(POLICY);
  const getRemover = (cleaner as { [GET_REMOVER]?: () => Remover })[GET_REMOVER];
  return getRemover ? getRemover() : refuse("cleaner", "what createCleaner returns", cleaner);
}

/** Whether the URL carries a signature, whatever a caller's cleaner says of `skipSignedUrls`. */
export function isSigned(url: string): boolean {
  return clean(POLICY, url).warnings.some(({ code }) => code === "signed-url");
}
