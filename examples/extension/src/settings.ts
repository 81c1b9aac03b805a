import { type Cleaner, createCleaner, type RuleSet } from "urlwash";

export interface AllowedParameter {
  host: string;
  name: string;
}

/** Stored as it is. A change of shape needs a new version, and a reader for this one. */
export interface Settings {
  version: 1;
  unwrap: "listed" | "auto";
  /** Each covers its subdomains. */
  offHosts: string[];
  allowed: AllowedParameter[];
  ruleSets: RuleSet[];
}

export interface Loaded {
  settings: Settings;
  cleaner: Cleaner;
  /** Why the stored settings are not in use. */
  problem?: string;
}

const DEFAULTS: Settings = { version: 1, unwrap: "listed", offHosts: [], allowed: [], ruleSets: [] };

export function hostOf(url: string | undefined): string {
  return URL.parse(url ?? "")?.hostname.replace(/\.$/, "") ?? "";
}

export function covers(offHost: string, host: string): boolean {
  return host === offHost || host.endsWith(`.${offHost}`);
}

export function isOff({ offHosts }: Settings, host: string): boolean {
  return offHosts.some((offHost) => covers(offHost, host));
}

export function allowedRules({ allowed }: Settings): RuleSet {
  const rules = allowed.map(({ host, name }) => ({
    id: `${name} on ${host}`,
    hosts: [`=${host}`],
    // In a plain name, a final `*` would make a prefix.
    keep: [name.endsWith("*") ? { regex: name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") } : name],
  }));
  return { version: 1, name: "Allowed parameters", rules };
}

/** Throws where the settings are not valid. `createCleaner` checks the hosts and rules. */
function compile(settings: Settings): Cleaner {
  const { version, unwrap, offHosts, allowed, ruleSets } = settings;
  if (version !== 1) throw new Error(`their version is ${JSON.stringify(version)}, not 1`);
  if (!["listed", "auto"].includes(unwrap) || ![offHosts, allowed, ruleSets].every(Array.isArray)) {
    throw new Error("a field is missing or damaged");
  }
  const rules = [...ruleSets, allowedRules(settings)];
  return createCleaner({ preset: "recommended", unwrap, skipHosts: offHosts, rules });
}

export async function loadSettings(): Promise<Loaded> {
  try {
    const { settings = DEFAULTS } = await browser.storage.local.get("settings");
    return { settings, cleaner: compile(settings) };
  } catch (error) {
    const reason = (error as Error).message;
    const problem = `The stored settings cannot be read (${reason}). They stay untouched, and the defaults apply.`;
    return { settings: DEFAULTS, cleaner: compile(DEFAULTS), problem };
  }
}

/** Stores only what can be read back, and only over what could be read. The lock orders the writes of all pages. */
export async function updateSettings(edit: (settings: Settings) => Partial<Settings>): Promise<void> {
  await navigator.locks.request("settings", async () => {
    const { settings: before, problem } = await loadSettings();
    if (problem) throw new Error(problem);
    const settings = { ...before, ...edit(before) };
    compile(settings);
    await browser.storage.local.set({ settings });
  });
}
