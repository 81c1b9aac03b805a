import { type Cleaner, createCleaner, type Rule, type RuleSet } from "urlwash";

export interface AllowedParameter {
  /** Empty for every site. */
  host: string;
  name: string;
  /** Whether the host's subdomains count too. */
  subdomains?: boolean;
  /** Whether every name that starts with `name` counts too. */
  prefix?: boolean;
}

/** Stored as it is. An optional field is off when absent. Any other change needs a new version and a reader for this. */
export interface Settings {
  version: 1;
  unwrap: "listed" | "auto";
  /** Each covers its subdomains. */
  offHosts: string[];
  allowed: AllowedParameter[];
  ruleSets: RuleSet[];
  paused?: boolean;
  removeAffiliate?: boolean;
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

export function ruleIdOf({ host, name, subdomains, prefix }: AllowedParameter): string {
  return `${name}${prefix ? "…" : ""} on ${subdomains ? "*." : ""}${host}`;
}

function ruleFor(parameter: AllowedParameter): Rule {
  const { host, name, subdomains, prefix } = parameter;
  // In a plain name, a final `*` would make a prefix.
  const exactName = name.endsWith("*") ? { regex: name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") } : name;
  const scope = host === "" ? {} : { hosts: [subdomains ? host : `=${host}`] };
  return { id: ruleIdOf(parameter), ...scope, keep: [prefix ? `${name}*` : exactName] };
}

export function allowedRules({ allowed }: Settings): RuleSet {
  return { version: 1, name: "Allowed parameters", rules: allowed.map(ruleFor) };
}

export function isAllowed({ allowed }: Settings, parameter: AllowedParameter): boolean {
  return allowed.some((other) => ruleIdOf(other) === ruleIdOf(parameter));
}

/** Throws where the settings are not valid. `createCleaner` checks the hosts and rules. */
function compile(settings: Settings): Cleaner {
  const { version, unwrap, offHosts, allowed, ruleSets, paused = false, removeAffiliate = false } = settings;
  if (version !== 1) throw new Error(`their version is ${JSON.stringify(version)}, not 1`);
  const hasLists = [offHosts, allowed, ruleSets].every(Array.isArray);
  if (!["listed", "auto"].includes(unwrap) || !hasLists || typeof paused !== "boolean") {
    throw new Error("a field is missing or damaged");
  }
  const rules = [...ruleSets, allowedRules(settings)];
  const categories = { affiliate: removeAffiliate };
  return createCleaner({ preset: "recommended", unwrap, skipHosts: offHosts, categories, rules });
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

export function allow(parameter: AllowedParameter): Promise<void> {
  return updateSettings((latest) => (isAllowed(latest, parameter) ? {} : { allowed: [...latest.allowed, parameter] }));
}
