import { type Cleaner, createCleaner, type Policy } from "urlwash";

export interface Settings {
  /** For requests and `Location` headers. */
  cleaner: Cleaner;
  /** For links in HTML, where `CLEAN_LINKS` is on. */
  linkCleaner: Cleaner | undefined;
  redirects: boolean;
}

/** A variable is JSON in wrangler's configuration, but may be text from the dashboard or the command line. */
function readSwitch(name: string, value: unknown = false): boolean {
  if (value === true || value === "true") return true;
  if (value === false || value === "false") return false;
  throw new TypeError(`The ${name} variable must be true or false, not ${JSON.stringify(value)}`);
}

function readPolicy(value: unknown = {}): { policy: Policy; cleaner: Cleaner } {
  try {
    const given: unknown = typeof value === "string" ? JSON.parse(value) : value;
    if (typeof given !== "object" || given === null || Array.isArray(given)) {
      throw new TypeError('it must be an object, such as { "preset": "cache" }');
    }
    const policy: Policy = { preset: "cache", ...given };
    return { policy, cleaner: createCleaner(policy) };
  } catch (error) {
    throw new TypeError(`The POLICY variable is not valid: ${(error as Error).message}`);
  }
}

export function readSettings(variables: Record<string, unknown>): Settings {
  const { policy, cleaner } = readPolicy(variables.POLICY);
  const mayUnwrap = (policy.unwrap ?? (policy.preset === "cache" ? "off" : "listed")) !== "off";
  return {
    // Origins echo the visitor's URL in redirects, so unwrapping one would let any link choose where it leads.
    cleaner: mayUnwrap ? createCleaner({ ...policy, unwrap: "off" }) : cleaner,
    linkCleaner: readSwitch("CLEAN_LINKS", variables.CLEAN_LINKS) ? cleaner : undefined,
    redirects: readSwitch("REDIRECT", variables.REDIRECT),
  };
}
