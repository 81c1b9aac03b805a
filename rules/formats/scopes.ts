import type { Scope } from "../types.ts";

function isHostsAlone(scope: Scope): boolean {
  return (
    Object.entries(scope).every(([field, value]) => (field === "hosts") === (value !== undefined)) && !!scope.hosts
  );
}

/** The same exceptions, with those that name only hosts joined: one scope is one test for the core. */
export function joinHostScopes(scopes: readonly Scope[]): Scope[] {
  const hosts = new Set(scopes.filter(isHostsAlone).flatMap((scope) => scope.hosts ?? []));
  const others = scopes.filter((scope) => !isHostsAlone(scope));
  return hosts.size ? [{ hosts: [...hosts] }, ...others] : others;
}
