// Cleans and keys the URLs of a Parquet file, and lists its top pages. See README.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DuckDBInstance, DuckDBScalarFunction, quotedIdentifier, VARCHAR } from "@duckdb/node-api";
import { createCleaner } from "urlwash";

const USAGE = "usage: node wash.js INPUT.parquet OUTPUT.parquet [--column url] [--preset recommended]";
const NEW_COLUMNS = ["clean_url", "url_key"];

const TOP_PAGES = `
  SELECT url_key, count(*) AS visits, count(DISTINCT clean_url) AS spellings
  FROM read_parquet($output)
  WHERE url_key IS NOT NULL
  GROUP BY url_key
  ORDER BY visits DESC, url_key
  LIMIT 10`;

/**
 * Makes `call` a function in SQL. DuckDB hands over a vector of values at a time, as strings.
 * @param {string} name @param {(url: string) => string | null} call
 */
function sqlFunction(name, call) {
  return DuckDBScalarFunction.create({
    name,
    parameterTypes: [VARCHAR],
    returnType: VARCHAR,
    mainFunction(_, input, output) {
      const urls = input.getColumnVector(0);
      for (let row = 0; row < input.rowCount; row++) {
        const url = urls.getItem(row);
        output.setItem(row, url === null ? null : call(url));
      }
      output.flush();
    },
  });
}

/** @param {import("urlwash").Cleaner} cleaner */
async function connect(cleaner) {
  // Parquet is built in, so DuckDB has no reason to fetch an extension.
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const connection = await instance.connect();
  connection.registerScalarFunction(sqlFunction("clean_url", cleaner.cleanUrl));
  connection.registerScalarFunction(sqlFunction("url_key", cleaner.comparisonKey));
  return connection;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { column: { type: "string", default: "url" }, preset: { type: "string", default: "recommended" } },
  });
  if (positionals.length !== 2) throw new Error(USAGE);
  const [input, output] = positionals;
  if (resolve(input) === resolve(output)) throw new Error("the output must be another file than the input");
  const cleaner = createCleaner({ preset: values.preset });
  const connection = await connect(cleaner);

  // DuckDB would rename a second column of one name, and the top pages would come from the old keys.
  const source = await connection.run("FROM read_parquet($input) LIMIT 0", { input });
  const taken = source.columnNames().find((name) => NEW_COLUMNS.includes(name.toLowerCase()));
  if (taken) throw new Error(`${input} has a column named ${taken} already`);

  const url = quotedIdentifier(values.column);
  await connection.run(
    `COPY (SELECT *, clean_url(${url}) AS clean_url, url_key(${url}) AS url_key FROM read_parquet($input))
     TO $output (FORMAT parquet, KV_METADATA { urlwash_fingerprint: '${cleaner.fingerprint}' })`,
    { input, output },
  );
  const pages = await connection.runAndReadAll(TOP_PAGES, { output });
  for (const row of [pages.columnNames(), ...pages.getRows()]) console.log(row.join("\t"));
}

try {
  await main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
