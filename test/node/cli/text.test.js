import { once } from "node:events";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { randomDocument } from "../../support/documents.js";
import { Random } from "../../support/random.js";
import { CLEAN, call, folderWith, shell, start, succeeded, TRACKED, urlwash } from "./run.js";

const { cleanText, cleanHtml } = createCleaner({ preset: "recommended" });

test("prose agrees with the library across chunks", () => {
  const text = `\ufeffSée ${TRACKED}.\r\n_[a](${TRACKED})_ 见${TRACKED}。\n\n`.repeat(2000) + TRACKED;
  const { stdout, stderr } = urlwash(["text", "--stats"], text);
  expect(stdout === cleanText(text)).toBe(true);
  expect(stderr).toBe("6,001 read, 6,001 changed, 0 invalid\ncommonest trackers: utm_source 6,001\n");
});

test("HTML agrees with the library across chunks", () => {
  const page = `<a\nhref="${TRACKED.replace("&", "&amp;")}">é</a><script>\n"${TRACKED}"\n</script>`.repeat(2000);
  const { stdout } = urlwash(["text", "--html"], page);
  expect(stdout).toContain(`href="${CLEAN}"`);
  expect(stdout === cleanHtml(page)).toBe(true);
});

test.each([[["text"]], [["text", "--html"]]])("%j cleans only ASCII links in another encoding", (command) => {
  const wrapper = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%E6%97%A5";
  const text = (first, second) => `caf\xe9 \x93${first}\x94 ${second} ${TRACKED}\xe9s\n`;
  const result = urlwash([...command, "--preset", "recommended"], text(TRACKED, wrapper), { encoding: "latin1" });
  expect(result).toEqual(succeeded(text(CLEAN, "https://a.example/%E6%97%A5")));
});

test("a soft line break of quoted-printable mail is left alone", () => {
  const mail = "https://a.example/?gclid=\r\n=3D1\r\n";
  expect(urlwash(["text"], mail)).toEqual(succeeded(mail));
});

test.each([
  [["text"], cleanText],
  [["text", "--html"], cleanHtml],
])("%j agrees with the library on generated formats", (command, clean) => {
  const random = new Random(3);
  const text = random
    .some(6000, 6000, () => randomDocument(random))
    .map(({ before, spelled, after }) => `${before}${spelled}${after}${random.pick(["\n", " ", "\r\n"])}`)
    .join("");
  const { stdout } = folderWith({ input: text }).run([...command, "--input", "input"]);
  expect(stdout === clean(text)).toBe(true);
  expect(stdout.length).toBeLessThan(text.length);
});

const WRAPPER = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2Fx%28b%29";

test.each([
  [["text", "--html"], cleanHtml, `<link>${WRAPPER}</link>`],
  [["text", "--html"], cleanHtml, `<link>\n${WRAPPER}\n</link>`],
  [["text"], cleanText, `s:${TRACKED.length + 604}:"${"a\n".repeat(300)}a ${TRACKED} b"; ${TRACKED}`],
])("%j agrees with the library wherever a piece ends in a link", async (command, clean, item) => {
  for (let inside = -2; inside < item.length + 2; inside += item.length > 200 ? 41 : 1) {
    const text = `${"<p>".padEnd((1 << 16) - inside - 1, "a b\n")}\n${item}\n${"c d ".repeat(100)}`;
    const { stdout } = await call(command, text);
    expect(stdout.slice(-item.length - 420), `${inside}`).toBe(clean(text).slice(-item.length - 420));
  }
});

test("a file's name tells its format, also after --input", async () => {
  const files = (link) => ({ "p.html": `<script>"${TRACKED}"</script>${link}`, "p.md": `\`${TRACKED}\` ${link}` });
  const folder = folderWith(files(TRACKED));
  for (const [name, cleaned] of Object.entries(files(CLEAN))) {
    expect(await folder.call(["text", "--input", name])).toEqual(succeeded(cleaned));
    expect(await folder.call(["text", name])).toEqual(succeeded(cleaned));
  }
});

test("a file that is replaced from standard input is read by its name too", () => {
  const folder = folderWith({ "p.md": `\`${TRACKED}\` ${TRACKED}` });
  expect(shell("urlwash text --output p.md < p.md", folder.cwd)).toEqual(succeeded(""));
  expect(folder.read("p.md")).toBe(`\`${TRACKED}\` ${CLEAN}`);
});

test("a line is answered before the next one comes", async () => {
  const { child } = start(["text"]);
  child.stdin.write(`See ${TRACKED} now\n`);
  expect(String(await once(child.stdout, "data"))).toBe(`See ${CLEAN} now\n`);
});

test("a page that declares another encoding gains no UTF-8", () => {
  const page = (link) => `<meta charset="windows-1252"><a href="${link}">`;
  const input = page("https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%C3%A9");
  expect(urlwash(["text", "--html", "--preset", "recommended"], input)).toEqual(
    succeeded(page("https://a.example/%C3%A9")),
  );
});
