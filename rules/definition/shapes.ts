// The building blocks of the rule format's definition. Each says what it is in TypeScript, as a check and in JSON Schema.

export type Schema = Record<string, unknown>;

export interface Shape {
  /** The source of its type. */
  type: string;
  /** The source of its check, in which `check` stands for rules/checks.ts. */
  check: string;
  schema: Schema;
}

/** A description, which becomes the doc comment and the editor's hint, and the shape. */
type Field = [description: string, shape: Shape];

const quote = JSON.stringify;

export const string: Shape = { type: "string", check: "check.string", schema: { type: "string" } };
export const text: Shape = { type: "string", check: "check.text", schema: { type: "string", minLength: 1 } };
export const boolean: Shape = { type: "boolean", check: "check.boolean", schema: { type: "boolean" } };

/** `accepted` completes the message "… must be". The pattern has no flag but `u`, since a schema can give none. */
export function matching(pattern: RegExp, accepted: string): Shape {
  const schema = { type: "string", pattern: pattern.source };
  return { type: "string", check: `check.matching(${pattern}, ${quote(accepted)})`, schema };
}

export function oneOf(choices: readonly unknown[]): Shape {
  const type = choices.map((choice) => quote(choice)).join(" | ");
  return { type, check: `check.oneOf(${quote(choices)})`, schema: { enum: choices } };
}

export function listOf({ type, check, schema }: Shape): Shape {
  const item = type.includes(" | ") ? `(${type})` : type;
  return { type: `readonly ${item}[]`, check: `check.listOf(${check})`, schema: { type: "array", items: schema } };
}

/** A list that is not empty. */
export function someOf(item: Shape): Shape {
  const { type, schema } = listOf(item);
  return { type, check: `check.someOf(${item.check})`, schema: { ...schema, minItems: 1 } };
}

export function oneOrSome(item: Shape): Shape {
  const some = someOf(item);
  const schema = { anyOf: [item.schema, some.schema] };
  return { type: `${item.type} | ${some.type}`, check: `check.oneOrSome(${item.check})`, schema };
}

/** The first shape for an object that has the field, and the other for all else. */
export function either(field: string, withField: Shape, other: Shape): Shape {
  return {
    type: `${other.type} | ${withField.type}`,
    check: `check.either(${quote(field)}, ${withField.check}, ${other.check})`,
    schema: { anyOf: [other.schema, withField.schema] },
  };
}

/** `lines` follow the description as they are. */
export function docComment(description: string, lines: string[] = []): string {
  const wrapped = description.replaceAll("*/", "*\\/").match(/\S.{0,107}(?=\s|$)/g) ?? [];
  if (wrapped.length === 1 && !lines.length) return `/** ${wrapped[0]} */`;
  return `/**\n${[...wrapped, ...lines].map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */`;
}

/** A name that ends in `?` may be left out. */
export function objectOf(fields: Record<string, Field>): Shape {
  const all = Object.entries(fields).map(([key, [description, shape]]) => {
    return { key, name: key.replace("?", ""), description, ...shape };
  });
  const required = all.flatMap(({ key, name }) => (key === name ? name : []));
  const checks = all.map(({ name, check }) => `${name}: ${check}`);
  // Draft 7 ignores what stands beside a `$ref`.
  const properties = all.map(({ name, description, schema }) => [
    name,
    { description, ...(schema.$ref ? { allOf: [schema] } : schema) },
  ]);
  return {
    type: `{\n${all.map(({ key, description, type }) => `${docComment(description)}\n${key}: ${type};\n`).join("")}}`,
    check: `check.objectOf({ ${checks.join(", ")} }${required.length ? `, ${quote(required)}` : ""})`,
    schema: {
      type: "object",
      ...(required.length ? { required } : {}),
      additionalProperties: false,
      properties: Object.fromEntries(properties),
    },
  };
}

/** Passes the shape's check through a function of rules/checks.ts. `schema` is as much of that as a schema can say. */
export function refined(shape: Shape, name: string, args: unknown[] = [], schema: Schema = {}): Shape {
  const check = `check.${name}(${[shape.check, ...args.map((arg) => quote(arg))].join(", ")})`;
  return { type: shape.type, check, schema: { ...shape.schema, ...schema } };
}

export function atMost(length: number, shape: Shape): Shape {
  return refined(shape, "atMost", [length], { [shape.schema.type === "array" ? "maxItems" : "maxLength"]: length });
}

function anyOfFields(names: string[]): Schema {
  return { anyOf: names.map((name) => ({ required: [name] })) };
}

/** An object that has fields from exactly one of these groups. */
export function withOneOf(groups: string[][], shape: Shape): Shape {
  return refined(shape, "withOneOf", [groups], { oneOf: groups.map(anyOfFields) });
}

/** An object that has `field` only beside one of the others. */
export function needing(field: string, others: string[], shape: Shape): Shape {
  return refined(shape, "needing", [field, others], { dependencies: { [field]: anyOfFields(others) } });
}

export interface Declaration {
  /** That of its check, and of its entry in the schema's `definitions`. */
  name: string;
  /** The name under which its type is exported. Without one, the type is spelled out where it is used. */
  typeName?: string;
  description: string;
  example?: string[];
  shape: Shape;
}

/** Stands for a declared shape inside another. */
export function reference({ name, typeName, shape }: Declaration): Shape {
  return { type: typeName ?? shape.type, check: name, schema: { $ref: `#/definitions/${name}` } };
}
