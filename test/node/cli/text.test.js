import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { CLEAN, succeeded, TRACKED, urlwash } from "./run.js";

const { cleanText, cleanHtml } = createCleaner();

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
