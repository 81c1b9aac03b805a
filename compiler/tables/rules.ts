import {
  ActionFlag,
  EntryField,
  EntryFlag,
  PatternField,
  Place,
  RuleField,
  ScopeField,
  Switch,
  UnwrapField,
} from "../../assembly/layout.ts";
import type { CompiledTables, PlatformRegex } from "../../bindings/wasm/compiled.ts";
import { isPlainPrefix, listOf, mayStartWith, shortestMatchOf } from "./fast-paths.ts";
import { Group } from "./group.ts";
import { HostTree } from "./hosts.ts";
import type { Address, ImageWriter } from "./image.ts";
import type { NamePlan, PatternPlan, RulePlan, ScopePlan, UnwrapPlan } from "./plan.ts";

/** Where the core enters the rules that were written, and what the host needs to know of them. */
export interface WrittenRules extends Omit<CompiledTables, "image"> {
  everywhere: Group;
  hosts: Address;
  firstPrefix: Address;
}

/** Writes planned rules, in a group for each distinct list of hosts. */
export class RuleWriter {
  readonly #image: ImageWriter;
  readonly #hosts = new HostTree();
  readonly #groups = new Map<string, Group>();
  readonly #firstPrefix: NamePlan | undefined;
  #firstPrefixEntry: Address = 0;
  readonly #regexes: PlatformRegex[];
  readonly #sources: string[];

  /** Rules and regexes are numbered after those of `shared`. */
  constructor(image: ImageWriter, firstPrefix: NamePlan | undefined, shared?: CompiledTables) {
    this.#image = image;
    this.#firstPrefix = firstPrefix;
    this.#regexes = shared?.regexes.slice() ?? [];
    this.#sources = shared?.sources.slice() ?? [];
  }

  write(rules: readonly RulePlan[]): WrittenRules {
    const everywhere = this.#group();
    for (const rule of rules) this.#rule(rule, rule.source ? this.#sources.push(rule.source) - 1 : 0);
    for (const group of this.#groups.values()) group.write(this.#image);
    return {
      everywhere,
      hosts: this.#hosts.write(this.#image),
      firstPrefix: this.#firstPrefixEntry,
      regexes: this.#regexes,
      sources: this.#sources,
    };
  }

  #group(hosts: readonly string[] = []): Group {
    const key = hosts.join();
    let group = this.#groups.get(key);
    if (!group) {
      group = new Group(this.#image);
      this.#groups.set(key, group);
      for (const host of new Set(hosts)) this.#hosts.add(host, group.record);
    }
    return group;
  }

  #rule(rule: RulePlan, number: number): void {
    const image = this.#image;
    const record = image.record(RuleField.Count);
    const switches = rule.switches ?? 0;
    const keepsAll = rule.keep?.some((name) => !name.key && isPlainPrefix(name));
    const hasScope = Boolean(rule.path || rule.pathAndQuery || rule.url || rule.parameters || rule.requestTypes);
    const unwrapFlag = switches & Switch.Affiliate ? ActionFlag.UnwrapAffiliate : ActionFlag.UnwrapOther;
    const actions =
      (rule.flags ?? 0) |
      (keepsAll ? ActionFlag.KeepAll : 0) |
      (rule.rewrites?.length ? ActionFlag.Rewrite : 0) |
      (rule.unwraps?.length && !rule.key ? unwrapFlag : 0);
    image.set(record, RuleField.Number, number);
    image.set(record, RuleField.Flags, actions | switches);
    image.set(record, RuleField.Owner, rule.owner);
    image.set(record, RuleField.Overrides, rule.overrides);
    if (hasScope) image.link(record, RuleField.Scope, this.#scope({ ...rule, hosts: undefined }));
    image.link(record, RuleField.Exceptions, image.list(rule.exceptions, this.#scope));
    image.link(record, RuleField.Rewrites, image.list(rule.rewrites, this.#pattern));
    image.link(record, RuleField.Unwraps, image.list(rule.unwraps, this.#unwrap));

    const group = this.#group(rule.hosts);
    if (rule.key) group.keys.push({ key: rule.key, rule: record, switches });
    if (actions) group.addActions(record, actions, rule.path);
    const isScoped = hasScope || Boolean(rule.exceptions?.length);
    const enter = (table: Address[], names: readonly NamePlan[] = [], owner = 0, flags = 0): void => {
      for (const name of names)
        table.push(this.#name(name, flags | (isScoped ? EntryFlag.IsScoped : 0), record, owner));
    };
    enter(group.removals, rule.remove, rule.owner, switches);
    enter(group.fragmentRemovals, rule.removeFromFragment, rule.owner, switches);
    if (keepsAll) return;
    enter(group.keeps, rule.keep, rule.overrides);
    const prefix = this.#firstPrefix?.key;
    if (prefix && rule.keep?.some((name) => mayStartWith(name, prefix))) group.keepsFromFirstPrefix = true;
  }

  #name(name: NamePlan, ruleFlags = 0, rule: Address = 0, owner = 0): Address {
    const image = this.#image;
    const entry = image.entry(name.key, rule);
    let flags = (name.flags ?? 0) | ruleFlags;
    if (name.tailSet || name.pattern || flags & (EntryFlag.OnlyWithValue | EntryFlag.OnlyLabels))
      flags |= EntryFlag.HasTests;
    image.set(entry, EntryField.TailMin, name.tailMin);
    image.set(entry, EntryField.TailMax, name.tailMax);
    image.set(entry, EntryField.Flags, flags);
    image.set(entry, EntryField.Owner, owner);
    image.link(entry, EntryField.TailSet, image.charSet(name.tailSet));
    if (name.pattern) image.link(entry, EntryField.Pattern, this.#pattern(name.pattern));
    if (name === this.#firstPrefix) this.#firstPrefixEntry = entry;
    return entry;
  }

  #names(names: readonly NamePlan[] = []): Address {
    return this.#image.table(names.map((name) => this.#name(name)));
  }

  readonly #pattern = ({ globs, regex }: PatternPlan): Address => {
    const image = this.#image;
    const record = image.record(PatternField.Count);
    for (const field of [PatternField.AnchoredGlobs, PatternField.SegmentGlobs, PatternField.OtherGlobs]) {
      const listed = globs.filter((glob) => listOf(glob) === field).map((glob) => image.glob(glob));
      image.link(record, field, image.list(listed, Number));
    }
    image.set(record, PatternField.ShortestMatch, shortestMatchOf(globs));
    if (regex) image.set(record, PatternField.Regex, this.#regexes.push(regex));
    return record;
  };

  readonly #scope = (scope: ScopePlan): Address => {
    const image = this.#image;
    const record = image.record(ScopeField.Count);
    if (scope.hosts) image.link(record, ScopeField.Group, this.#group(scope.hosts).token(image));
    const path = scope.path?.map(this.#pattern);
    const hasMore = scope.hosts || scope.pathAndQuery || scope.url || scope.parameters || scope.requestTypes;
    if (path?.length === 1 && !scope.path?.[0].regex && !hasMore) image.link(record, ScopeField.PathGlobs, path[0]);
    image.link(record, ScopeField.Path, image.list(path, Number));
    image.link(record, ScopeField.PathAndQuery, image.list(scope.pathAndQuery, this.#pattern));
    image.link(record, ScopeField.Url, image.list(scope.url, this.#pattern));
    image.link(record, ScopeField.Parameters, this.#names(scope.parameters));
    image.set(record, ScopeField.RequestTypes, scope.requestTypes);
    return record;
  };

  #locate({ parameter, after, urlPattern, pathPattern }: UnwrapPlan): [Place, Address] {
    if (parameter) return [Place.Parameter, this.#names(parameter)];
    if (after) return [Place.After, this.#image.glob(after)];
    if (urlPattern) return [Place.UrlRegex, this.#pattern(urlPattern)];
    return pathPattern ? [Place.PathRegex, this.#pattern(pathPattern)] : [Place.InPath, 0];
  }

  readonly #unwrap = (unwrap: UnwrapPlan): Address => {
    const image = this.#image;
    const record = image.record(UnwrapField.Count);
    const [place, locator] = this.#locate(unwrap);
    image.set(record, UnwrapField.Place, place);
    image.set(record, UnwrapField.Decoder, unwrap.decoder);
    image.set(record, UnwrapField.CrossSite, unwrap.crossSite ? 1 : 0);
    image.set(record, UnwrapField.Entities, unwrap.entities ? 1 : 0);
    image.set(record, UnwrapField.Relative, unwrap.relative ? 1 : 0);
    image.link(record, UnwrapField.AfterHost, image.text(unwrap.afterHost));
    if (unwrap.exceptTargets) image.link(record, UnwrapField.ExceptTargets, this.#pattern(unwrap.exceptTargets));
    image.link(record, UnwrapField.Locator, locator);
    image.link(record, UnwrapField.Prefix, image.text(unwrap.prefix));
    image.link(record, UnwrapField.Until, image.text(unwrap.until));
    image.link(record, UnwrapField.Scheme, image.text(unwrap.scheme));
    return record;
  };
}
