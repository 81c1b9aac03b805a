import type { Rule } from "../types.ts";
import { MAX_RULES, validateRule } from "../validate.ts";
import { SkippedRules, unsupported } from "./skipped.ts";
import type { ImportResult } from "./types.ts";

/** An exception is copied into each rule that it binds, so a small file could otherwise make a vast set. */
const MAX_JSON_LENGTH = 64 * 2 ** 20;

export type RuleBody = Omit<Rule, "id">;

/** Gathers an import's rules. Each is checked, so the set is always one that `createCleaner` takes. */
export class RuleSetBuilder extends SkippedRules {
  readonly #name: string;
  readonly #rules: Rule[] = [];
  readonly #ids = new Set<string>();
  readonly #lastNumbers = new Map<string, number>();
  #jsonLength = 0;

  constructor(name: string) {
    super();
    this.#name = name;
  }

  /** `origin` says where in the list the rule comes from. Empty lists and `undefined` fields are dropped. */
  add(origin: string, body: RuleBody): void {
    const fields = Object.entries(body).filter(([, value]) => !Array.isArray(value) || value.length);
    if (body.hosts?.length === 0) unsupported("it can match no host");
    const rule = checked({ id: this.#uniqueId(`${this.#name}:${origin}`), ...Object.fromEntries(fields) });
    this.#jsonLength += JSON.stringify(rule).length;
    if (this.#rules.push(rule) > MAX_RULES) throw new RangeError(`The list makes more than ${MAX_RULES} rules`);
    if (this.#jsonLength > MAX_JSON_LENGTH) throw new RangeError("The list makes a rule set of more than 64 MiB");
  }

  #uniqueId(stem: string): string {
    let number = this.#lastNumbers.get(stem) ?? 1;
    let id = stem;
    while (this.#ids.has(id)) id = `${stem}#${++number}`;
    this.#lastNumbers.set(stem, number);
    this.#ids.add(id);
    return id;
  }

  result(): ImportResult {
    return { ruleSet: { version: 1, name: this.#name, isolated: true, rules: this.#rules }, skipped: this.skipped };
  }
}

function checked(rule: Rule): Rule {
  try {
    return validateRule(rule, "rule");
  } catch (error) {
    return unsupported((error as Error).message);
  }
}
