import {
  ActionFlag,
  EntryField,
  GroupField,
  PatternField,
  Place,
  PolicyField,
  RuleField,
  ScopeField,
  UnwrapField,
} from "../../assembly/layout.ts";
import { HostTree } from "./hosts.ts";
import type { Address, ImageWriter } from "./image.ts";
import type { HostRegex, NamePlan, PatternPlan, RulePlan, ScopePlan, UnwrapPlan } from "./plan.ts";

interface Group {
  record: Address;
  flags: number;
  removals: Address[];
  fragmentRemovals: Address[];
  keeps: Address[];
  actions: Address[];
}

/** Writes planned rules, in a group for each distinct list of hosts. */
export class RuleWriter {
  readonly regexes: HostRegex[] = [];
  readonly #image: ImageWriter;
  readonly #hosts = new HostTree();
  readonly #groups = new Map<string, Group>();

  constructor(image: ImageWriter) {
    this.#image = image;
  }

  write(policy: Address, rules: readonly RulePlan[]): void {
    const image = this.#image;
    image.link(policy, PolicyField.Everywhere, this.#group().record);
    for (const [number, rule] of rules.entries()) this.#rule(rule, number);
    for (const { record, flags, removals, fragmentRemovals, keeps, actions } of this.#groups.values()) {
      image.set(record, GroupField.Flags, flags);
      image.link(record, GroupField.Removals, image.table(removals));
      image.link(record, GroupField.FragmentRemovals, image.table(fragmentRemovals));
      image.link(record, GroupField.Keeps, image.table(keeps));
      image.link(record, GroupField.Actions, image.list(actions, Number));
    }
    this.#hosts.write(image, policy);
  }

  #group(hosts: readonly string[] = []): Group {
    const key = hosts.join();
    let group = this.#groups.get(key);
    if (!group) {
      const record = this.#image.record(GroupField.Count);
      group = { record, flags: 0, removals: [], fragmentRemovals: [], keeps: [], actions: [] };
      this.#groups.set(key, group);
      for (const host of new Set(hosts)) this.#hosts.add(host, record);
    }
    return group;
  }

  #rule(rule: RulePlan, number: number): void {
    const image = this.#image;
    const record = image.record(RuleField.Count);
    const actions =
      (rule.flags ?? 0) |
      (rule.rewrites?.length ? ActionFlag.Rewrite : 0) |
      (rule.unwraps?.length ? ActionFlag.Unwrap : 0);
    image.set(record, RuleField.Number, number);
    image.set(record, RuleField.Flags, actions);
    image.set(record, RuleField.Authority, rule.authority);
    image.set(record, RuleField.Overrides, rule.overrides);
    if (rule.path || rule.pathAndQuery || rule.url || rule.parameters) {
      image.link(record, RuleField.Scope, this.#scope({ ...rule, hosts: undefined }));
    }
    image.link(record, RuleField.Exceptions, image.list(rule.exceptions, this.#scope));
    image.link(record, RuleField.Rewrites, image.list(rule.rewrites, this.#pattern));
    image.link(record, RuleField.Unwraps, image.list(rule.unwraps, this.#unwrap));

    const group = this.#group(rule.hosts);
    group.flags |= actions | (rule.removeFromFragment?.length ? ActionFlag.RemoveFromFragment : 0);
    if (actions) group.actions.push(record);
    for (const name of rule.remove ?? []) group.removals.push(this.#name(name, record, rule.authority));
    for (const name of rule.removeFromFragment ?? [])
      group.fragmentRemovals.push(this.#name(name, record, rule.authority));
    for (const name of rule.keep ?? []) group.keeps.push(this.#name(name, record, rule.overrides));
  }

  #name(name: NamePlan, rule: Address = 0, authority = 0): Address {
    const image = this.#image;
    const entry = image.entry(name.key, rule);
    image.set(entry, EntryField.TailMin, name.tailMin);
    image.set(entry, EntryField.TailMax, name.tailMax);
    image.set(entry, EntryField.Flags, name.flags);
    image.set(entry, EntryField.Authority, authority);
    image.link(entry, EntryField.TailSet, image.charSet(name.tailSet));
    if (name.pattern) image.link(entry, EntryField.Pattern, this.#pattern(name.pattern));
    return entry;
  }

  #names(names: readonly NamePlan[] = []): Address {
    return this.#image.table(names.map((name) => this.#name(name)));
  }

  readonly #pattern = ({ globs, regex }: PatternPlan): Address => {
    const image = this.#image;
    const record = image.record(PatternField.Count);
    image.link(
      record,
      PatternField.Globs,
      image.list(globs, (glob) => image.text(glob)),
    );
    if (regex) image.set(record, PatternField.Regex, this.regexes.push(regex));
    return record;
  };

  readonly #scope = (scope: ScopePlan): Address => {
    const image = this.#image;
    const record = image.record(ScopeField.Count);
    if (scope.hosts) image.link(record, ScopeField.Group, this.#group(scope.hosts).record);
    image.link(record, ScopeField.Path, image.list(scope.path, this.#pattern));
    image.link(record, ScopeField.PathAndQuery, image.list(scope.pathAndQuery, this.#pattern));
    image.link(record, ScopeField.Url, image.list(scope.url, this.#pattern));
    image.link(record, ScopeField.Parameters, this.#names(scope.parameters));
    return record;
  };

  #locate({ parameter, after, urlPattern, pathPattern }: UnwrapPlan): [Place, Address] {
    if (parameter) return [Place.Parameter, this.#names(parameter)];
    if (after) return [Place.After, this.#image.text(after)];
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
    image.link(record, UnwrapField.Locator, locator);
    image.link(record, UnwrapField.Prefix, image.text(unwrap.prefix));
    image.link(record, UnwrapField.Until, image.text(unwrap.until));
    image.link(record, UnwrapField.Scheme, image.text(unwrap.scheme));
    return record;
  };
}
