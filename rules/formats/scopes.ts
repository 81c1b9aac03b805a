import type { Scope } from "../types.ts";

function hasOnlyHosts({ hosts, ...others }: Scope): boolean {
  return hosts !== undefined && Object.values(others).every((value) => value === undefined);
}

/** The same exceptions, with those that name only hosts joined: one scope is one test for the core. */
export function joinHostScopes(scopes: readonly Scope[]): Scope[] {
  const hosts = new Set(scopes.filter(hasOnlyHosts).flatMap((scope) => scope.hosts ?? []));
  const others = scopes.filter((scope) => !hasOnlyHosts(scope));
  return hosts.size ? [{ hosts: [...hosts] }, ...others] : others;
}
