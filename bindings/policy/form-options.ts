import { FormFlag } from "../../assembly/layout.ts";
import type { Form } from "./types.ts";

/** Stands for a value of the user's own, such as a host or a port number. */
export const GIVEN = "given";

/** The flag for each value of each option. The default has none. Validation and `explain` read this too. */
export const FORM_OPTIONS: Record<keyof Form | "hostAliases", Record<string, FormFlag>> = {
  lowercaseScheme: { true: FormFlag.LowercaseScheme },
  lowercaseHost: { true: FormFlag.LowercaseHost },
  lowercaseAll: { true: FormFlag.LowercaseAll },
  forceScheme: { [GIVEN]: FormFlag.ForceScheme },
  forceHost: { [GIVEN]: FormFlag.ForceHost },
  hostAliases: { [GIVEN]: FormFlag.HostAliases },
  userinfo: { remove: FormFlag.RemoveUserinfo },
  subdomains: { removeWww: FormFlag.RemoveWww, remove: FormFlag.RemoveSubdomains },
  idna: { ascii: FormFlag.IdnaAscii },
  port: { removeDefault: FormFlag.RemoveDefaultPort, remove: FormFlag.RemovePort, [GIVEN]: FormFlag.ForcePort },
  backslashes: { slash: FormFlag.Backslashes },
  percentEncoding: {
    encode: FormFlag.PercentEncode,
    normalize: FormFlag.PercentNormalize,
    decode: FormFlag.PercentDecode,
  },
  dotSegments: { resolve: FormFlag.ResolveDots },
  repeatedSlashes: { collapse: FormFlag.CollapseSlashes },
  directoryIndex: { [GIVEN]: FormFlag.DirectoryIndex },
  trailingSlash: { strip: FormFlag.StripSlash, add: FormFlag.AddSlash },
  emptyPath: { slash: FormFlag.FillEmptyPath },
  query: { remove: FormFlag.RemoveQuery },
  dropPairs: { empty: FormFlag.DropEmpty, nameless: FormFlag.DropNameless, duplicate: FormFlag.DropDuplicate },
  queryOrder: { byName: FormFlag.SortByName, byPair: FormFlag.SortByPair },
  fragment: {
    removeEmpty: FormFlag.RemoveEmptyFragment,
    keepRoutes: FormFlag.KeepRoutes,
    remove: FormFlag.RemoveFragment,
  },
};
