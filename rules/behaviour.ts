import type { Rule } from "./types.ts";

/** All of a rule that can change a result. */
export type Behaviour = Omit<Rule, "id" | "description" | "examples">;

export function behaviourOf({ id, description, examples, ...behaviour }: Rule): Behaviour {
  const { key } = behaviour;
  // An empty `only` is not the same as none, and a fingerprint leaves empty lists out.
  return key?.only ? { ...behaviour, key: Object.assign({}, key, { only: { names: key.only } }) } : behaviour;
}
