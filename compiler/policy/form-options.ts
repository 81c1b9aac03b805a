// The options of a Form. Validation, compiling and `explain` all read `FORM_OPTIONS`.
import { FormField, FragmentFlag, OriginFlag, Part, PathFlag, QueryFlag, TextFlag } from "../../assembly/layout.ts";
import { type Check, listOf, orNull } from "../../bindings/common/check.ts";
import { fileName, host, hostAliases, port, scheme } from "./values.ts";

/**
 * How a URL is written. The first value of each option is its default; docs/policy.md has an example of each.
 *
 * @example
 * createCleaner({ key: { subdomains: "removeWww", forceScheme: "https" } });
 */
export interface Form {
  lowercaseScheme?: boolean;
  lowercaseHost?: boolean;
  /** Every ASCII letter but the hex digits of escapes. */
  lowercaseAll?: boolean;
  /** `null` unsets it. */
  forceScheme?: string | null;
  forceHost?: string | null;
  userinfo?: "keep" | "remove";
  /** `"removeVariants"` takes `www`, `m`, `mobile` and `amp`; `"remove"` goes down to the registrable domain. */
  subdomains?: "keep" | "removeWww" | "removeVariants" | "remove";
  idna?: "keep" | "ascii";
  /** A number is written unless it is the scheme's default. */
  port?: "keep" | "removeDefault" | "remove" | number;
  backslashes?: "keep" | "slash";
  percentEncoding?: "keep" | "encode" | "normalize" | "unify" | "decode";
  dotSegments?: "keep" | "resolve";
  repeatedSlashes?: "keep" | "collapse";
  /** `"index"` matches `index.` and one extension; `"index.html"` that file. */
  directoryIndex?: readonly string[];
  trailingSlash?: "keep" | "strip" | "add";
  emptyPath?: "keep" | "slash";
  /** `"essential"`: where the path names an article, only the pairs that may select content stay. */
  query?: "keep" | "essential" | "remove";
  dropPairs?: readonly ("empty" | "nameless" | "duplicate")[];
  queryOrder?: "keep" | "byName" | "byPair";
  /** `"keepState"` drops a text directive and a plain name such as `#intro`, and keeps any other fragment. */
  fragment?: "keep" | "removeEmpty" | "keepState" | "removeAnchors" | "keepRoutes" | "remove";
}

export type HostAliases = Readonly<Record<string, string>>;

/** Stands for a value of the user's own, such as a host or a port number. */
export const GIVEN = "given";

export interface FormOption {
  parts: readonly Part[];
  /** The flag for each value. The default has none. */
  flags: Readonly<Record<string, number>>;
  /** It takes a list of those values. */
  isList?: true;
  /** For an option with a `GIVEN` flag: the check of all its values, and where the core finds a given one. */
  given?: { check: Check<unknown>; field: FormField };
  /** The values that never change a lower-case http(s) origin without userinfo or port, so that the core may skip it. */
  idleOnPlainOrigin?: readonly string[];
}

const ORIGIN = [Part.Origin];
const PATH = [Part.Path];
const QUERY = [Part.Query];
const AFTER_ORIGIN = [Part.Path, Part.Query, Part.Fragment];

export const FORM_OPTIONS: Record<keyof Form | "hostAliases", FormOption> = {
  lowercaseScheme: { parts: ORIGIN, flags: { true: OriginFlag.LowercaseScheme }, idleOnPlainOrigin: ["true"] },
  lowercaseHost: { parts: ORIGIN, flags: { true: OriginFlag.LowercaseHost }, idleOnPlainOrigin: ["true"] },
  lowercaseAll: {
    parts: [...ORIGIN, ...AFTER_ORIGIN],
    flags: { true: TextFlag.LowercaseAll },
    idleOnPlainOrigin: ["true"],
  },
  forceScheme: {
    parts: ORIGIN,
    flags: { [GIVEN]: OriginFlag.ForceScheme },
    given: { check: orNull(scheme), field: FormField.Scheme },
  },
  forceHost: {
    parts: ORIGIN,
    flags: { [GIVEN]: OriginFlag.ForceHost },
    given: { check: orNull(host), field: FormField.Host },
  },
  hostAliases: {
    parts: ORIGIN,
    flags: { [GIVEN]: OriginFlag.HostAliases },
    given: { check: hostAliases, field: FormField.Aliases },
  },
  userinfo: { parts: ORIGIN, flags: { remove: OriginFlag.RemoveUserinfo }, idleOnPlainOrigin: ["remove"] },
  subdomains: {
    parts: ORIGIN,
    flags: {
      removeWww: OriginFlag.RemoveWww,
      removeVariants: OriginFlag.RemoveVariants,
      remove: OriginFlag.RemoveSubdomains,
    },
  },
  idna: { parts: ORIGIN, flags: { ascii: OriginFlag.IdnaAscii }, idleOnPlainOrigin: ["ascii"] },
  port: {
    parts: ORIGIN,
    flags: {
      removeDefault: OriginFlag.RemoveDefaultPort,
      remove: OriginFlag.RemovePort,
      [GIVEN]: OriginFlag.ForcePort,
    },
    given: { check: port, field: FormField.Port },
    idleOnPlainOrigin: ["removeDefault", "remove"],
  },
  backslashes: { parts: [...ORIGIN, ...PATH], flags: { slash: TextFlag.Backslashes }, idleOnPlainOrigin: ["slash"] },
  percentEncoding: {
    parts: AFTER_ORIGIN,
    flags: {
      encode: TextFlag.PercentEncode,
      normalize: TextFlag.PercentNormalize,
      unify: TextFlag.PercentUnify,
      decode: TextFlag.PercentDecode,
    },
  },
  dotSegments: { parts: PATH, flags: { resolve: PathFlag.ResolveDots } },
  repeatedSlashes: { parts: PATH, flags: { collapse: PathFlag.CollapseSlashes } },
  directoryIndex: {
    parts: PATH,
    flags: { [GIVEN]: PathFlag.DirectoryIndex },
    given: { check: listOf(fileName), field: FormField.IndexNames },
  },
  trailingSlash: { parts: PATH, flags: { strip: PathFlag.StripSlash, add: PathFlag.AddSlash } },
  emptyPath: { parts: PATH, flags: { slash: PathFlag.FillEmptyPath } },
  query: { parts: QUERY, flags: { essential: QueryFlag.EssentialQuery, remove: QueryFlag.RemoveQuery } },
  dropPairs: {
    parts: QUERY,
    flags: { empty: QueryFlag.DropEmpty, nameless: QueryFlag.DropNameless, duplicate: QueryFlag.DropDuplicate },
    isList: true,
  },
  queryOrder: { parts: QUERY, flags: { byName: QueryFlag.SortByName, byPair: QueryFlag.SortByPair } },
  fragment: {
    parts: [Part.Fragment],
    flags: {
      removeEmpty: FragmentFlag.RemoveEmptyFragment,
      keepState: FragmentFlag.KeepState,
      removeAnchors: FragmentFlag.RemoveAnchors,
      keepRoutes: FragmentFlag.KeepRoutes,
      remove: FragmentFlag.RemoveFragment,
    },
  },
};
