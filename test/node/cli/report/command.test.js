import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { folderWith, start, succeeded, urlwash } from "../run.js";
import { logOf, SHOP_VERDICTS, shopLog } from "./shop.js";
import { ignoredEverywhere, ORIGIN, range, sizeOf, times } from "./site.js";

const LOG = ["report", "--log", "--base", ORIGIN];

function verdictsOf({ stdout }) {
  return Object.fromEntries(JSON.parse(stdout).parameters.map(({ name, verdict }) => [name, verdict]));
}

const SITE = [
  ...ignoredEverywhere("?via=mail&run=may", "?via=feed&run=june", "?a*=one"),
  ...times(2, [
    ["/", 900],
    ["/?gclid=2", 700],
  ]),
  ...[
    ["/news", 400],
    ["/news?via=mail&run=may", 410],
    ["/news", 420],
  ],
];

test("gives the known answers of a generated site, whatever its parameters are called", () => {
  expect(verdictsOf(urlwash([...LOG, "--json"], shopLog(2)))).toEqual(SHOP_VERDICTS);
  const names = Object.keys(SHOP_VERDICTS);
  const next = (name) => names[(names.indexOf(name) + 1) % names.length];
  const verdicts = verdictsOf(urlwash([...LOG, "--json"], shopLog(3).replace(/(?<=[?&])\w+(?==)/g, next)));
  expect(Object.fromEntries(names.map((name) => [name, verdicts[next(name)]]))).toEqual(SHOP_VERDICTS);
});

test("warns where the policy removes what selects", () => {
  expect(urlwash(LOG, logOf(SITE)).stdout).toContain("The policy removes gclid, which selects on shop.example.");
});

test("suggests rules that pass their examples and do what the verdicts say", () => {
  const { run } = folderWith({ "access.log.gz": gzipSync(logOf(SITE)) });
  expect(run([...LOG, "--input", "access.log.gz", "--suggest", "--output", "rules.json"])).toEqual(succeeded(""));
  expect(run(["rules", "test", "rules.json"])).toEqual(succeeded("3 examples passed\n"));
  const kept = [
    `${ORIGIN}/news?via=x`,
    `${ORIGIN}/unseen?via=x`,
    `${ORIGIN}/?gclid=2&ab=1&VIA=1`,
    "https://www.shop.example/?via=x",
  ];
  const { stdout } = run(["--rules", "rules.json", `${ORIGIN}/p/3?via=x&id=1&a*=2`, ...kept]);
  expect(stdout.split("\n")).toEqual([`${ORIGIN}/p/3?id=1`, ...kept, ""]);
});

describe("--suggest", () => {
  const hashOf = (content) => createHash("md5").update(content).digest("hex");
  const suggest = (rows) => {
    const table = `url,hash\n${rows.map(([url, content]) => `${ORIGIN}${url},${hashOf(content)}\n`).join("")}`;
    return urlwash(["report", "--suggest", "--column", "url", "--response", "hash"], table).stdout;
  };
  const ignoring = range(3).flatMap((page) =>
    ["", `?id=ann${page}`, `?id=bob${page}`].map((query) => [`/about/${page}${query}`, `${page}`]),
  );

  test("removes a name only on the paths that ignored it", () => {
    const others = range(200, (page) => [`/item/${page}?id=${page}`, `item ${page}`]);
    const { cleanUrl } = createCleaner({ rules: [JSON.parse(suggest([...ignoring, ...others]))] });
    expect(others.filter(([url]) => cleanUrl(ORIGIN + url) !== ORIGIN + url)).toEqual([]);
    expect(range(3, (page) => cleanUrl(`${ORIGIN}/about/${page}?id=9`))).toEqual(
      range(3, (page) => `${ORIGIN}/about/${page}`),
    );
  });

  test("leaves a path that also has content which was never seen without the name", () => {
    const others = range(20, (page) => [`/about/0?view=${page}&id=${page}`, `item ${page}`]);
    const mixed = [["/about/1?view=0", "a view"]];
    const { rules } = JSON.parse(suggest([...ignoring, ...others, ...mixed]));
    expect(rules.map(({ remove, path }) => [remove, path])).toEqual([[["id"], ["/about/1", "/about/2"]]]);
  });

  test("puts no value of the input in its rules", () => {
    const suggested = suggest(ignoring);
    expect(JSON.parse(suggested).rules[0].examples).toHaveLength(1);
    expect(suggested).not.toMatch(/ann\d|bob\d/);
  });
});

test("Ctrl-C is not held back by --output, which has no temporary file until the report is ready", async () => {
  const folder = folderWith({ out: "old" });
  const { child, ended } = start([...LOG, "--output", "out"], { cwd: folder.cwd });
  // More than a pipe holds, so the command is reading when this returns.
  await new Promise((resolve) => child.stdin.write(shopLog().repeat(5), resolve));
  expect(folder.list()).toEqual(["out"]);
  child.kill("SIGINT");
  expect([(await ended).signal, folder.read("out")]).toEqual(["SIGINT", "old"]);
});

test("only GET is evidence", () => {
  const log = [
    logOf(ignoredEverywhere("?get=mail")),
    logOf(ignoredEverywhere("?head=mail"), { method: "HEAD" }),
    logOf([...ignoredEverywhere("?post=mail"), ["/p/1?get=mail", 7], ["*", 0]], { method: "POST" }),
  ];
  const result = urlwash([...LOG, "--json"], log.join(""));
  expect(verdictsOf(result)).toEqual({ get: "irrelevant", head: "unknown", post: "unknown" });
  expect(JSON.parse(result.stdout).invalid).toBe(1);
});

test("the logs of two servers are put in order of time", () => {
  const server = logOf([["/", 900]]) + logOf([["/?x=new", 950]], { day: 2 });
  expect(verdictsOf(urlwash([...LOG, "--json"], server + server))).toEqual({ x: "unknown" });
});

const CRAWL = range(8).flatMap((page) => [
  [`/p/${page}`, 200, `Page ${page}`],
  [`/p/${page}?s=mail`, 200, `Page ${page}`],
  [`/p/${page}?s=feed`, 503, "Busy"],
  [`/p/${page}?s=feed`, 200, `Page ${page}`],
  [`/p/${page}?utm_id=2`, 200, `Page ${sizeOf(page)}`],
]);

test.each([
  [
    "CSV",
    ["--column", "url", "--status", "code", "--response", "title"],
    ["url,code,title", ...CRAWL.map((row) => row.join(","))],
  ],
  [
    "JSON Lines",
    ["--field", "request.url", "--status", "code", "--response", "page.title"],
    CRAWL.map(([url, code, title]) => JSON.stringify({ request: { url }, code, page: { title } })),
  ],
])("judges %s by a column, with links relative to --base", (_, args, lines) => {
  const result = urlwash(["report", "--json", "--base", ORIGIN, ...args], lines.join("\n"));
  expect(verdictsOf(result)).toEqual({ s: "irrelevant", utm_id: "selects" });
});

test("a blank line is no record", () => {
  for (const [args, line] of [
    [LOG, logOf([["/", 900]])],
    [["report"], `${ORIGIN}/\n`],
  ]) {
    expect(JSON.parse(urlwash([...args, "--json"], `\n${line} \r\n${line}\n`).stdout)).toMatchObject({
      read: 2,
      invalid: 0,
    });
  }
});

test("a status may have its reason phrase, and one that is no number is reported", () => {
  const table = `url,status,size\n${ORIGIN}/a,200 OK,900\n${ORIGIN}/b,timeout,0\n`;
  const { stdout, stderr } = urlwash(
    ["report", "--json", "--column", "url", "--status", "status", "--response", "size"],
    table,
  );
  expect(JSON.parse(stdout).evidence).toBe("sizes");
  expect(stderr).toBe('urlwash: records whose status is no number, such as "timeout", are no evidence\n');
});

test("names from the input stay text", () => {
  const link = `${ORIGIN}/?%1B[2J%0A%E2%80%AE%C2%9B=1`;
  const [table, json] = [[], ["--json"]].map((args) => urlwash(["report", ...args], link).stdout);
  expect(table).toContain(String.raw`\u001b[2J\u000a\u202e\u009b`);
  expect(table + json).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(json).parameters).toMatchObject([{ name: "\x1b[2J\n\u202e\x9b" }]);
});

test.each([
  [["--suggest"], 2, "--suggest needs responses"],
  [["--response", "hash"], 2, "--response needs one --column or --field"],
  [["--input", "links.txt", "--output", "links.txt"], 2, "links.txt"],
  [["--input", "links.txt"], 1, "found no URL in 1 value"],
])("refuses %j", (args, status, message) => {
  const { run, read } = folderWith({ "links.txt": "a title\n" });
  expect(run(["report", ...args])).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(read("links.txt")).toBe("a title\n");
});
