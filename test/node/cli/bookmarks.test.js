import { expect, test } from "vitest";
import { CLEAN, call, succeeded, TRACKED } from "./run.js";

const BOOKMARKS = ["--bookmarks"];
const INVALID = "urlwash: 1 invalid of 4 URLs\n";

const exported = (url, duplicate) => `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<!-- It will be read and overwritten. -->
<TITLE>Bookmarks</TITLE>
<DL><p>
    <DT><H3 ADD_DATE="1700000000">Work &amp; play</H3>
    <DD>About ${TRACKED}
    <DL><p>
        <DT><A HREF="${url}" ADD_DATE="1700000000" ICON_URI="${TRACKED}" TAGS="a,b">Café &lt;1&gt;</A>
        <DD>First line
second line, where a <b
        <DT><H3>Inner</H3>
        <DL><p>
${duplicate}        </DL><p>
        <HR>
        <DT><A HREF="javascript:alert(1>0)">Tool</A>
    </DL><p>
    <DT><A FEEDURL="${TRACKED}">Feed</A>
    <dt><a href='https://b.example/'>${TRACKED}</a>
</DL>
`;
const duplicate = (url) =>
  `            <DT><A ADD_DATE="1710000000123456" HREF="${url}#top">Again</A>\n            <DD>Its note\n`;
const INPUT = exported(TRACKED, duplicate(TRACKED));

test("cleans each bookmark's address and nothing else", async () => {
  expect(await call(BOOKMARKS, `\ufeff${INPUT}`)).toEqual(
    succeeded(`\ufeff${exported(CLEAN, duplicate(CLEAN))}`, INVALID),
  );
});

test.each(["\n", "\r\n", ""])(
  "drops a duplicate with its note, and keeps folders, dates and other notes: %j",
  async (ending) => {
    const written = (text) => text.replace(/\n */g, (space) => (ending ? space.replace("\n", ending) : ""));
    expect(await call(["dedupe", ...BOOKMARKS], written(INPUT))).toEqual(
      succeeded(written(exported(TRACKED, "")), INVALID),
    );
  },
);

test("a group shows each member's folder, title, date and note", async () => {
  const args = ["dedupe", "--groups", "--min-count", "2", ...BOOKMARKS];
  const members = [
    {
      url: TRACKED,
      folder: "Work & play",
      title: "Café <1>",
      added: "2023-11-14",
      note: "First line\nsecond line, where a <b",
    },
    { url: `${TRACKED}#top`, folder: "Work & play/Inner", title: "Again", added: "2024-03-09", note: "Its note" },
  ];
  expect(JSON.parse((await call([...args, "--json"], INPUT)).stdout)).toEqual({ key: CLEAN, count: 2, members });
  const lines = members.map((member) => `\t${Object.values(member).join("\t").replace("\n", " ")}\n`);
  expect((await call(args, INPUT)).stdout).toBe(`2\t${CLEAN}\n${lines.join("")}`);
});

const WRAPPER = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F";

test.each([
  ['"https://a.example/?a=1&gclid=1&reg_id=2&copy=3"', '"https://a.example/?a=1&reg_id=2&copy=3"'],
  ['"https://a.example/?a=1&amp;gclid=1&amp;b=&quot;"', '"https://a.example/?a=1&amp;b=&quot;"'],
  ['"https://a.example/?q=<é>\'&gclid=1"', '"https://a.example/?q=<é>\'"'],
  ["https://a.example/?gclid=1", '"https://a.example/"'],
  [`'${WRAPPER}%27%3Fa%3D1%26b%3D2'`, "'https://a.example/&#39;?a=1&amp;b=2'"],
  [`"${WRAPPER}%3Fa%3D1%26quot%3B&sa=D"`, '"https://a.example/?a=1&amp;quot;"'],
])("writes %s as the file spells such an address", async (href, expected) => {
  const file = (value) => `<DL><DT><A HREF=${value} PRIVATE="1">a</A></DL>`;
  expect(await call(BOOKMARKS, file(href))).toEqual(succeeded(file(expected)));
});

test("another page is refused, and explain and report read an export", async () => {
  expect(await call(BOOKMARKS, `<a href="${TRACKED}">`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("urlwash text"),
  });
  expect((await call(["explain", ...BOOKMARKS], INPUT)).stdout.match(/^original/gm)).toHaveLength(4);
  expect(JSON.parse((await call(["report", "--json", ...BOOKMARKS], INPUT)).stdout)).toMatchObject({
    read: 4,
    keys: 2,
  });
});

test("an export of too many tags is refused", async () => {
  const result = await call(BOOKMARKS, INPUT + "<HR>".repeat(1_000_001));
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("has over 1,000,000") });
});

test("a bookmarklet that holds tags is one bookmark, and stays whole", async () => {
  const script = `javascript:document.write('<dl><dt><a href=${TRACKED} >a</a><hr>')`;
  const file = `<DL><p>\n<DT><A HREF="${CLEAN}">a</A>\n<DT><A HREF="${script}" ADD_DATE="1">b</A>\n</DL><p>\n`;
  for (const task of [[], ["dedupe"]]) {
    expect(await call([...task, ...BOOKMARKS], file)).toEqual(succeeded(file, "urlwash: 1 invalid of 2 URLs\n"));
  }
});
