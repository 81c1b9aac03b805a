// The part of Papa Parse that is used here. The package brings no types.
declare module "papaparse" {
  interface Result<Data> {
    data: Data;
    errors: { code: "MissingQuotes" | "InvalidQuotes" | "UndetectableDelimiter" }[];
    /** `cursor` is the index after the row and its line ending. */
    meta: { delimiter: string; linebreak: string; cursor: number };
  }

  interface Config {
    delimiter?: string;
    newline?: string;
    preview?: number;
    step?: (row: Result<string[]>) => void;
  }

  const Papa: { parse(text: string, config?: Config): Result<string[][]> };
  export default Papa;
}
