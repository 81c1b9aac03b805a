// The command against the last release: its start, and each format from a cached file to the null device.
// CLI_MEGABYTES, CLI_RUNS and CLI_ONLY (a regular expression for the cases' names) size the run.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import { ROOT } from "../../scripts/tools.js";
import { commandIn, MEGABYTE, runCommand, runNode } from "../command.js";
import { throughStream, timePasses } from "../measure/timing.js";
import { builtRelease, RELEASE } from "../release.js";
import { median, printTable, verdict } from "../report.js";

const MEGABYTES = Number(process.env.CLI_MEGABYTES ?? 200);
const RUNS = Number(process.env.CLI_RUNS ?? 2);
const ONLY = new RegExp(process.env.CLI_ONLY ?? "");
const STARTS = 15;
const DOCUMENTS = 5000;
const TRACKED = "https://youtu.be/abc?si=share&t=95";

const csvCell = (text) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const timeOf = (index) => new Date(1.7e12 + index * 1000).toISOString();
const objectOf = (url, index) => JSON.stringify({ id: index, time: timeOf(index), url, status: 200 });
const targetOf = (url) => url.replace(/^\w+:\/\/[^/]*\/?/, "/").replace(/["\\]/g, "\\$&");

/** `share` is the part of `MEGABYTES` that the file has, so that the slower formats take no longer. */
const FILES = {
  lines: { share: 1, lineOf: (url) => url },
  csv: {
    share: 0.25,
    head: "id,time,url,status\n",
    lineOf: (url, index) => `${index},${timeOf(index)},${csvCell(url)},200`,
  },
  jsonl: { share: 0.25, lineOf: objectOf },
  log: {
    share: 0.25,
    lineOf: (url) => `192.0.2.1 - - [01/Mar/2025:10:00:00 +0000] "GET ${targetOf(url)} HTTP/1.1" 200 512`,
  },
  prose: { share: 0.25, lineOf: (url) => `Some words before [a link](${url}) and after it.` },
  array: { share: 0.25, head: "[{}", lineOf: (url, index) => `,${objectOf(url, index)}`, tail: "]" },
  bookmarks: {
    share: 0.1,
    head: "<DL><p>\n",
    lineOf: (url) => `<DT><A HREF="${url.replaceAll('"', "%22")}">Title</A>`,
  },
};

const CASES = [
  { file: "lines", args: "--preset conservative" },
  { file: "lines", args: "--preset recommended" },
  { file: "lines", args: "key --preset conservative" },
  { file: "lines", args: "dedupe --preset recommended" },
  { file: "lines", args: "--json --preset conservative" },
  { file: "csv", args: "--column url --preset recommended" },
  { file: "jsonl", args: "--field url --preset recommended" },
  { file: "log", args: "--log --base https://example.com --preset recommended" },
  { file: "prose", args: "text --preset recommended" },
  { file: "array", args: "--field url", isNew: true },
  { file: "bookmarks", args: "--bookmarks", isNew: true },
];

/** Returns the file's megabytes. */
function writeInput(path, kind, urls) {
  const { share, head = "", lineOf, tail = "" } = FILES[kind];
  const bytes = Buffer.from(`${urls.map(lineOf).join("\n")}\n`);
  writeFileSync(path, head);
  let size = 0;
  for (; size < share * MEGABYTES * MEGABYTE; size += bytes.length) appendFileSync(path, bytes);
  appendFileSync(path, tail);
  return size / MEGABYTE;
}

function measureStart(release) {
  const rounds = Array.from({ length: STARTS }, () =>
    [["-e", "0"], ...[release, ROOT].map((root) => [commandIn(root), TRACKED])].map(runNode),
  );
  const [node, old, now] = [0, 1, 2].map((index) => 1000 * median(rounds.map((round) => round[index].seconds)));
  const share = (now - node) / (old - node);
  const head = ["Node alone", `${RELEASE} adds`, "This adds", "Share", "Target"];
  const row = [node, old - node, now - node, share, `0.4: ${verdict(share <= 0.4)}`];
  printTable(`Milliseconds to clean one URL with no option, median of ${STARTS}`, head, [row]);
}

function measureFormats(release, path, { name, text }) {
  const rows = [];
  let written = { file: "", megabytes: 0 };
  for (const { file, args, isNew } of CASES.filter((one) => ONLY.test(`${one.file} ${one.args}`))) {
    if (written.file !== file) written = { file, megabytes: writeInput(path, file, text.trimEnd().split("\n")) };
    const all = [...args.split(" "), "--input", path];
    // In turns, so that a change in the machine's speed touches both.
    const rounds = Array.from({ length: RUNS }, () =>
      [ROOT, ...(isNew ? [] : [release])].map((root) => runCommand(root, all)),
    );
    const [now, old] = rounds[0].map(
      (_, index) => written.megabytes / Math.min(...rounds.map((round) => round[index].seconds)),
    );
    const comparison = isNew ? ["", "", ""] : [old, now / old, `0.9: ${verdict(now / old >= 0.9)}`];
    rows.push([`${file}: ${args}`, written.megabytes, now, rounds[0][0].peak, ...comparison]);
  }
  const head = ["", "MB", "MB a second", "Peak MB", RELEASE, "Ratio", "Target"];
  printTable(`The command on files made of ${name}, best of ${RUNS}`, head, rows);
}

async function measureAgainstStream(path, { text }) {
  const bytes = new TextEncoder().encode(text);
  const { stream } = await timePasses({ stream: throughStream(bytes, createCleaner().stream) });
  let size = 0;
  for (writeFileSync(path, ""); size < 5 * MEGABYTES * MEGABYTE; size += bytes.length) appendFileSync(path, bytes);
  const { seconds, peak } = runCommand(ROOT, ["--preset", "conservative", "--input", path]);
  const [inProcess, speed] = [bytes.length / 1000 / stream, size / MEGABYTE / seconds];
  const row = [
    size / MEGABYTE,
    inProcess,
    speed,
    `0.5: ${verdict(speed >= inProcess / 2)}`,
    peak,
    `150: ${verdict(peak < 150)}`,
  ];
  printTable(
    "Plain lines against the stream in process",
    ["MB", "Stream, MB a second", "Command", "Target", "Peak MB", "Target"],
    [row],
  );
}

function measureLinter(directory) {
  const section =
    "## Use\n\nRun `it`, as [the guide](https://example.com/guide?page=2) says.\n\n```sh\nit --help\n```\n\n";
  for (let index = 0; index < DOCUMENTS; index++) {
    mkdirSync(join(directory, `${index % 200}`), { recursive: true });
    writeFileSync(join(directory, `${index % 200}/${index}.md`), section.repeat(50) + (index % 50 ? "" : TRACKED));
  }
  const { seconds } = runCommand(ROOT, ["text", "--check", directory], 1);
  printTable(
    "urlwash text --check",
    ["Markdown files of 5 KB", "With a tracked link", "Seconds"],
    [[DOCUMENTS, DOCUMENTS / 50, seconds]],
  );
}

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [input] }) {
  const release = builtRelease();
  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  try {
    if (ONLY.test("start")) measureStart(release);
    measureFormats(release, join(directory, "input"), input);
    if (ONLY.test("stream")) await measureAgainstStream(join(directory, "input"), input);
    if (ONLY.test("linter")) measureLinter(join(directory, "documents"));
  } finally {
    rmSync(directory, { recursive: true });
  }
}
