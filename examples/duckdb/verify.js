// Runs wash.js on Parquet files that DuckDB writes, and compares what it wrote with the library's own answers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DuckDBInstance, LIST, listValue, quotedIdentifier, VARCHAR } from "@duckdb/node-api";
import { createCleaner } from "urlwash";

const WASH = fileURLToPath(new URL("wash.js", import.meta.url));
/** More than one row group, and many vectors. */
const MANY_ROWS = 150_000;

const folder = mkdtempSync(join(tmpdir(), "urlwash-duckdb-"));
const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
const connection = await instance.connect();
after(() => rmSync(folder, { recursive: true }));

async function writeParquet(name, urls, column = "url") {
  await connection.run(
    `COPY (SELECT unnest(range(len($urls))) AS id, unnest($urls) AS ${quotedIdentifier(column)})
     TO $path (FORMAT parquet)`,
    { urls: listValue(urls), path: join(folder, name) },
    { urls: LIST(VARCHAR) },
  );
}

async function rowsOf(sql, name) {
  return (await connection.runAndReadAll(sql, { path: join(folder, name) })).getRowsJS();
}

function wash(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [WASH, ...args], { cwd: folder, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("adds the clean URL and the key, and lists the top pages", async () => {
  const encodedKey = encodeURI("https://a.example/茶?q='🍵'");
  const rows = [
    ["https://a.example/tea?utm_source=mail", "https://a.example/tea", "https://a.example/tea"],
    ["https://www.google.com/url?q=https://a.example/tea/", "https://a.example/tea/", "https://a.example/tea"],
    ["https://a.example/tea", "https://a.example/tea", "https://a.example/tea"],
    ["https://a.example/茶?q='🍵'&gclid=1", "https://a.example/茶?q='🍵'", encodedKey],
    ["no link", "no link", null],
    ["", "", null],
    [null, null, null],
  ];
  const urls = rows.map(([url]) => url);
  await writeParquet("it's.parquet", urls, 'the "link"');
  assert.deepEqual(wash("it's.parquet", "it's washed.parquet", "--column", 'the "link"'), {
    status: 0,
    stdout: `url_key\tvisits\tspellings\nhttps://a.example/tea\t3\t2\n${encodedKey}\t1\t1\n`,
    stderr: "",
  });
  assert.deepEqual(await rowsOf("SELECT * EXCLUDE (id) FROM read_parquet($path)", "it's washed.parquet"), rows);
});

test("keeps the order of a large file, and records the fingerprint", async () => {
  const { cleanUrl, comparisonKey, fingerprint } = createCleaner({ preset: "crawler" });
  const urls = Array.from({ length: MANY_ROWS }, (_, row) => `https://A.example/${row % 977}/?z=${row % 3}&a#${row}`);
  await writeParquet("large.parquet", urls);
  assert.equal(wash("large.parquet", "keyed.parquet", "--preset", "crawler").status, 0);
  assert.deepEqual(
    await rowsOf("FROM read_parquet($path)", "keyed.parquet"),
    urls.map((url, row) => [BigInt(row), url, cleanUrl(url), comparisonKey(url)]),
  );
  assert.deepEqual(await rowsOf("SELECT decode(key), decode(value) FROM parquet_kv_metadata($path)", "keyed.parquet"), [
    ["urlwash_fingerprint", fingerprint],
  ]);
});

test("names what is wrong, and writes nothing", async () => {
  await writeParquet("links.parquet", ["https://a.example/"]);
  await writeParquet("keys.parquet", ["https://a.example/"], "URL_key");
  const mistakes = [
    [["links.parquet"], /^usage:/],
    [["links.parquet", "./links.parquet"], /another file/],
    [["absent.parquet", "out.parquet"], /absent\.parquet/],
    [["links.parquet", "out.parquet", "--column", "href"], /"href" not found/],
    [["links.parquet", "out.parquet", "--preset", "best"], /preset must be/],
    [["keys.parquet", "out.parquet"], /URL_key already/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stderr } = wash(...args);
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
  assert.equal(existsSync(join(folder, "out.parquet")), false);
});
