// `JSON.parse` says where a fault is in some engines and for some faults only, so the place is found here.

const SPACE = /[ \t\r\n]*/y;
const BARE_VALUE = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const UNESCAPED = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

class Scanner {
  at = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  #match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const isFound = pattern.test(this.#text);
    if (isFound) this.at = pattern.lastIndex;
    return isFound;
  }

  #take(mark: string): boolean {
    this.#match(SPACE);
    const isNext = this.#text[this.at] === mark;
    if (isNext) this.at++;
    return isNext;
  }

  #restOfString(): boolean {
    do this.#match(UNESCAPED);
    while (this.#match(ESCAPE));
    const isClosed = this.#text[this.at] === '"';
    if (isClosed) this.at++;
    return isClosed;
  }

  /** Advances as far as the text is JSON. It does not recurse, so depth is no danger. */
  scan(): void {
    const closers: string[] = [];
    do {
      if (closers.at(-1) === "}" && !(this.#take('"') && this.#restOfString() && this.#take(":"))) return;
      const closer = this.#take("{") ? "}" : this.#take("[") ? "]" : "";
      if (closer && !this.#take(closer)) {
        closers.push(closer);
        continue;
      }
      if (!closer && !(this.#take('"') ? this.#restOfString() : this.#match(BARE_VALUE))) return;
      while (this.#take(closers.at(-1) ?? "")) closers.pop();
      if (closers.length && !this.#take(",")) return;
    } while (closers.length);
  }
}

/** What is wrong and where, for text that `JSON.parse` refuses. */
export function describeJsonFault(text: string): string {
  const scanner = new Scanner(text);
  scanner.scan();
  const lines = text.slice(0, scanner.at).split("\n");
  const found = scanner.at < text.length ? JSON.stringify(text[scanner.at]) : "end";
  return `unexpected ${found} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
