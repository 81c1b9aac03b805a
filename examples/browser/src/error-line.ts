// Finds the line that an error is about. `JSON.parse` gives no place in some engines, and a policy's errors name a field.

const TOKEN = /"(?:[^"\\\n]|\\.)*"|[{}[\]:,]|[^\s{}[\]:,]+/g;

interface Layout {
  /** Where each field starts, by the name that errors give it: `policy.rules[0].name`. */
  fields: Map<string, number>;
  /** Where the text stops being JSON. */
  fault?: number;
}

function isScalar(token: string): boolean {
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

function layOut(text: string): Layout {
  const tokens = [...text.matchAll(TOKEN)];
  const fields = new Map<string, number>();
  let next = 0;
  const peek = (): string => tokens[next]?.[0] ?? "";
  const offset = (): number => tokens[next]?.index ?? text.trimEnd().length;

  function take(isWanted: boolean): boolean {
    if (isWanted) next++;
    return isWanted;
  }

  function items(closer: string, item: (index: number) => boolean): boolean {
    if (take(peek() === closer)) return true;
    for (let index = 0; item(index); index++) {
      if (!take(peek() === ",")) return take(peek() === closer);
    }
    return false;
  }

  function member(parent: string): boolean {
    const key = peek();
    if (!take(key.startsWith('"') && isScalar(key)) || !take(peek() === ":")) return false;
    return value(`${parent}.${JSON.parse(key)}`);
  }

  function value(field: string): boolean {
    fields.set(field, offset());
    if (take(peek() === "{")) return items("}", () => member(field));
    if (take(peek() === "[")) return items("]", (index) => value(`${field}[${index}]`));
    return take(isScalar(peek()));
  }

  return value("policy") && next === tokens.length ? { fields } : { fields, fault: offset() };
}

/** The line of `text`, counted from 1, that `message` is about. */
export function errorLine(text: string, message: string): number {
  const { fields, fault } = layOut(text);
  // The deepest field that is there, since the error may be that one is missing.
  const named = [...fields.keys()].filter((field) => message.includes(field)).sort((a, b) => b.length - a.length);
  return text.slice(0, fault ?? fields.get(named[0]) ?? 0).split("\n").length;
}
