// Turns the definition into the types, the checks and the schema.
import { CONSTANTS, DECLARATIONS, RULE_SET } from "./format.ts";
import { type Declaration, docComment } from "./shapes.ts";

const HEADER = "// Generated from rules/definition/format.ts by the build.";

function typeOf({ typeName, description, example, shape: { type, schema } }: Declaration): string[] {
  if (!typeName) return [];
  const comment = docComment(description, example && ["", "@example", ...example]);
  const source = schema.type === "object" ? `interface ${typeName} ${type}` : `type ${typeName} = ${type};`;
  return [`${comment}\nexport ${source}`];
}

function checkOf({ name, typeName, shape }: Declaration): string {
  return `export const ${name}${typeName ? `: check.Check<types.${typeName}>` : ""} = ${shape.check};`;
}

function schemaOf({ description, shape }: Declaration): object {
  return { description, ...shape.schema };
}

/** The text of each file, by its path. */
export function generate(): Record<string, string> {
  const all = [...DECLARATIONS, RULE_SET];
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "urlwash rule set",
    ...schemaOf(RULE_SET),
    definitions: Object.fromEntries(DECLARATIONS.map((one) => [one.name, schemaOf(one)])),
  };
  return {
    "generated/rule-types.ts": [HEADER, ...all.flatMap(typeOf)].join("\n\n"),
    "generated/rule-checks.ts": [
      HEADER,
      'import * as check from "../rules/checks.ts";\nimport type * as types from "./rule-types.ts";',
      ...Object.entries(CONSTANTS).map(([name, [type, value]]) => `export const ${name}: ${type} = ${value};`),
      ...all.map(checkOf),
    ].join("\n\n"),
    "rule-set.schema.json": `${JSON.stringify(schema, null, 2)}\n`,
  };
}
