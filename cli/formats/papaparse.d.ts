// The part of Papa Parse that is used here. The package brings no types.
declare module "papaparse" {
  interface Result {
    data: string[][];
    /** `row` is an index into `data`. */
    errors: { code: "MissingQuotes" | "InvalidQuotes" | "UndetectableDelimiter"; row: number }[];
    meta: { delimiter: string; linebreak: string };
  }

  interface Config {
    delimiter?: string;
    delimitersToGuess?: string[];
    newline?: string;
    quoteChar?: string;
    preview?: number;
    fastMode?: boolean;
    skipEmptyLines?: boolean;
  }

  const Papa: {
    parse(text: string, config?: Config): Result;
    Parser: new (config: Config) => { parse(text: string): Result };
  };
  export default Papa;
}
