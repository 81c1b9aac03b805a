import { type Check, entriesOf, listOf, string } from "../../bindings/common/check.ts";

export function childPath(path: string, key: string): string {
  return /^[a-z_]\w*$/i.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;
}

/** An object of another project's format. Fields that nobody asks for are ignored, since those formats grow. */
export class Fields {
  readonly #values: Map<string, unknown>;
  readonly #path: string;

  constructor(value: unknown, path: string) {
    this.#values = new Map(entriesOf(value, path));
    this.#path = path;
  }

  required<T>(name: string, check: Check<T>): T {
    return check(this.#values.get(name), childPath(this.#path, name));
  }

  optional<T>(name: string, check: Check<T>): T | undefined {
    return this.#values.has(name) ? this.required(name, check) : undefined;
  }

  strings(name: string): string[] {
    return this.optional(name, listOf(string)) ?? [];
  }
}
