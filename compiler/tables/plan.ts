// Rules in the shape that the core matches. The policy's name lists take this shape too, so there is one rule model.
import { type Decoder, UNBOUNDED } from "../../assembly/layout.ts";
import type { PlatformRegex } from "../../bindings/wasm/compiled.ts";
import type { KeyRule } from "../../rules/types.ts";

/** One of the lower-case globs must match, and then the expression. */
export interface PatternPlan {
  globs: string[];
  regex?: PlatformRegex;
}

/** `key`, then `tailMin` to `tailMax` of the ASCII characters in `tailSet` (or of any), then the other tests. */
export interface NamePlan {
  key: string;
  tailMin?: number;
  tailMax?: number;
  tailSet?: string;
  pattern?: PatternPlan;
  /** `EntryFlag`s. */
  flags?: number;
}

export interface ScopePlan {
  hosts?: readonly string[];
  path?: PatternPlan[];
  pathAndQuery?: PatternPlan[];
  url?: PatternPlan[];
  parameters?: NamePlan[];
  /** A mask. */
  requestTypes?: number;
}

export interface UnwrapPlan {
  /** At most one of these four; with none, the path is searched. */
  parameter?: NamePlan[];
  after?: string;
  urlPattern?: PatternPlan;
  pathPattern?: PatternPlan;
  prefix?: string;
  until?: string;
  scheme?: string;
  decoder: Decoder;
  crossSite?: boolean;
  entities?: boolean;
  relative?: boolean;
  afterHost?: string;
  exceptTargets?: PatternPlan;
}

/** A rule's `key`. Its unwraps are those of its `RulePlan`, which then has no other work. */
export interface KeyPlan extends KeyRule {
  matchCase?: boolean;
  readsQueryText: boolean;
}

export interface RulePlan extends ScopePlan {
  /** What `explain` calls it. Without one it gets no number, which makes an image smaller. */
  source: string;
  /** The `Owner` with which it removes, rewrites and unwraps. */
  owner?: number;
  /** Those that its `keep` and `ProtectPath` override. */
  overrides?: number;
  /** The `ActionFlag`s that need no further data. */
  flags?: number;
  /** The `Switch`es, any of which turns off all but its protections. */
  switches?: number;
  exceptions?: ScopePlan[];
  remove?: NamePlan[];
  removeFromFragment?: NamePlan[];
  keep?: NamePlan[];
  rewrites?: PatternPlan[];
  unwraps?: UnwrapPlan[];
  key?: KeyPlan;
}

export const EVERY_OWNER = ~0;

/** A name, or with a final `*` a prefix. */
export function planLiteralName(name: string): NamePlan {
  return name.endsWith("*") ? { key: name.slice(0, -1), tailMax: UNBOUNDED } : { key: name };
}
