import type { Unwrap } from "./types.ts";

/**
 * What a rule says of the comparison key. The clean URL never changes by it. docs/rules.md has the template syntax.
 *
 * @example
 * const key: KeyRule = { match: ["/item/{id:digits}/*", "/show?item={id:digits}"], as: "/item/{id}", only: ["color"] };
 */
export interface KeyRule {
  /** Templates for the path, and perhaps pairs and the fragment. The rule applies where one of them matches. */
  match?: string | readonly string[];
  /** The rule applies only where the path names an article by itself, with a date or a title. */
  onlyArticles?: boolean;
  /** The key's path, and perhaps pairs, in place of what `match` has read. */
  as?: string;
  /** The key's host. */
  host?: string;
  /** The key is that of the URL that this wrapper holds. */
  unwrap?: Unwrap | readonly Unwrap[];
  /** Pairs that the key leaves out: a name, a prefix such as `ref_*`, or `name=template`. */
  ignore?: readonly string[];
  /** The key leaves out all pairs but these. */
  only?: readonly string[];
  /** Pairs that no `ignore`, `only` or `query: "essential"` takes from the key. */
  keep?: readonly string[];
  /** Whether the fragment names the page, whatever the Form says. */
  fragment?: "keep" | "ignore";
  /** A file such as `index.html` is a page of its own here, as in a repository. */
  keepIndex?: boolean;
}
