import { Url } from "../parse/url";
import { Host } from "./host-cache";

/** A URL with the rules that cover it, and with what they have found. `applyPolicy` fills it in. */
@unmanaged
export class MatchedUrl extends Url {
  /** Null under a policy without rules, and for a host that the cache cannot hold. */
  host: Host | null;
  /** A row of the addresses of its groups: those of its host, then those for every host. It is never empty. */
  groupsStart: usize;
  groupsEnd: usize;
  /** The `ActionFlag`s that rules of those groups may have. */
  actions: i32;
  /** Counts the texts of the core's one such record, so that a rule can remember its verdict on this one. */
  stamp: u64;
  /** The path has a backslash or a dot segment, so it is not the one that a browser asks for. */
  hasUnresolvedPath: bool;
  /** Whether a verdict on this text could come out otherwise once pairs are removed. */
  verdictsReadQuery: bool;
  isSigned: bool;
  /** How many wrappers were undone. */
  unwrapDepth: u32;
  /** A mask of the types that the request may have. */
  requestTypes: i32;
  /** How much more may be spent on regular expressions. */
  regexBudget: usize;

  /** Whether a rule of the URL's groups may have one of these actions. */
  can(actions: i32): bool {
    return (this.actions & actions) !== 0;
  }
}
