import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { inBothBrowsers } from "./support/playground.js";

const { cleanText } = createCleaner({ preset: "recommended" });
const viaGoogle = (target) => `https://www.google.com/url?q=${encodeURIComponent(target)}`;

inBothBrowsers("the playground's results", (user, browser) => {
  const { copied, fill, keys, paste, press, texts } = user;

  test("it opens with examples of each kind, under a strict CSP", async () => {
    expect(await texts("#summary")).toEqual(["7 links · 6 cleaned · 1 in doubt · 1 duplicate"]);
    expect(await texts(".badge")).toEqual(["Same page as #3", "Same page as #2"]);
    expect(await texts(".warning b")).toEqual(["signed-url"]);
    for (const file of ["", "worker.js"]) {
      const { headers } = await fetch(user.url + file, { method: "HEAD" });
      expect(headers.get("content-security-policy").split("; ")).toContain("script-src 'self' 'wasm-unsafe-eval'");
    }
    await press("Example: Text");
    expect(await texts("#summary")).toEqual(["3 links · 3 cleaned · 1 duplicate"]);
    await press("Example: Spellings");
    expect(await texts("#summary")).toEqual(["6 links · 2 cleaned · 3 duplicates"]);
  });

  test("as you type, it strikes each removed part through and names its rule", async () => {
    const link = "https://www.amazon.com/dp/B0/ref=a?xqid=1&qid=1&qid=1#utm_source=b";
    await fill("#input", "");
    expect(await texts("#summary")).toEqual(["No links"]);
    await fill("#input", link.slice(0, -5));
    await user.page.keyboard.type(link.slice(-5));
    expect(await texts(".url")).toEqual([link, ...Array(2).fill("https://www.amazon.com/dp/B0?xqid=1")]);
    expect(await texts(".card del")).toEqual(["/ref=a", "qid=1", "qid=1", "utm_source=b"]);
    expect(await texts(".changes li")).toContain("amazon-product removes qid, qid");
    expect(await texts(".card button:has(del)")).toHaveLength(3);
  });

  test("it shows the unwrap chain, then the clean URL and the key", async () => {
    const target = "https://a.example/b/?gclid=1#c";
    const outer = `https://l.facebook.com/l.php?u=${encodeURIComponent(viaGoogle(target))}`;
    await fill("#input", outer);
    const forms = ["https://a.example/b/#c", "https://a.example/b"];
    expect(await texts(".url")).toEqual([outer, viaGoogle(target), target, ...forms]);
    expect(await texts(".changes b")).toEqual(["facebook-redirect", "google-redirect", "trackingParameters"]);
    expect(await copied("Copy link 1")).toBe(forms[0]);
  });

  test("a roundup that is mostly bare links loses only its trackers", async () => {
    const roundup = [
      "This week (in no order:",
      "    https://a.example/one?utm_source=mail",
      "\thttps://b.example/two?id=2&fbclid=x).",
      "https://c.example/three?gclid=y,",
      "https://d.example/four?utm_medium=z\u00a0worth\u00a0it  ",
      "www.e.example/five?utm_id=5",
      "",
      "Note:read/later",
      "",
    ].join("\n");
    await paste(roundup);
    expect(await copied("Copy result")).toBe(roundup.replace(/[?&](utm_\w+|fbclid|gclid)=\w+/g, ""));
    expect(await texts("#summary")).toEqual(["5 links · 5 cleaned"]);
    expect(await texts("#link-5 :is(h3, del, .clean)")).toEqual(["#5 www.e.example", "utm_id=5", "www.e.example/five"]);
  });

  test.each([
    ["a mark that may end it", "Read https://x.com/a/status/1?ref_src=twsrc^tfw today.", [], ["ref_src=twsrc^tfw"]],
    ["a cell that may follow", "https://a.example/?gclid=1&utm_term=a,12", ["gclid=1"], ["utm_term=a,12"]],
    ["a dot that would be bared", "See https://a.example/Inc.?gclid=1 now", [], ["gclid=1"]],
  ])("the card says that a tracker stays for %s, and agrees with the copy", async (_, text, removed, kept) => {
    await fill("#input", text);
    const copy = await copied("Copy result");
    expect(copy).toBe(text.replace(`${removed[0]}&`, ""));
    expect(copy.split(" ")).toContain((await texts(".clean"))[0]);
    expect([await texts(".card del"), await texts(".card mark")]).toEqual([removed, kept]);
    expect(await texts("#summary")).toEqual([`1 link · ${removed.length} cleaned · 1 in doubt`]);
    expect((await texts(".withheld p"))[0]).toMatch(/^Tracking stays, because the link's end is in doubt/);
    expect(await copied("Copy link 1 taken alone")).toMatch(/^https:[^?]+$/);
  });

  test("the cards show escaped links and refused unwraps as the copy has them", async () => {
    const refused = viaGoogle("https://c.example/?a=1,2");
    const text = [
      "See [a](https://a.example/x_(y)?gclid=1), or https://b.example/?id=7&amp;fbclid=2&amp;b=1.",
      `1,${refused},2`,
      `(${viaGoogle("https://d.example/a)b").replace(")", "%29")})`,
    ].join("\n");
    await fill("#input", text);
    expect(await copied("Copy result")).toBe(cleanText(text));
    const inCopy = await texts(".card:not(:has(.replacement)) .clean, .replacement");
    expect(inCopy).toEqual([
      "https://a.example/x_(y)",
      "https://b.example/?id=7&amp;b=1",
      refused,
      "https://d.example/a%29b",
    ]);
    for (const link of inCopy) expect(cleanText(text)).toContain(link);
    expect(await texts("#summary")).toEqual(["4 links · 3 cleaned · 1 in doubt"]);
    expect(await copied("Copy link 2")).toBe("https://b.example/?id=7&b=1");
    await press("In doubt");
    expect(await texts(".card h3, .changes")).toEqual(["#3 www.google.com"]);
    expect((await texts(".withheld p"))[0]).toMatch(/^The wrapper stays/);
  });

  test("it shows the lines in which it found no link, and why a lone word is none", async () => {
    await fill("#input", "My links\nhttps://a.example/?gclid=1\n\nb.example/x\nhttps://c.example:99999/?gclid=1");
    await press("Lines without a link");
    expect(await texts(".rows li")).toEqual([
      "Line 1My links",
      "Line 4b.example/xThe URL has no scheme, such as https://.",
      "Line 5https://c.example:99999/?gclid=1The URL has a port that is not a number up to 65535.",
    ]);
    await press("Without duplicates");
    expect(await texts("#left-out")).toEqual(["It leaves out 3 lines without a link."]);
  });

  test("it groups the links to one page, and copies the groups or the first of each", async () => {
    const video = ["https://youtu.be/0123456789a?si=X", "https://www.youtube.com/watch?v=0123456789a"];
    const page = ["http://www.a.example/tea/?gclid=1", "https://a.example/tea", "www.a.example/tea"];
    await fill("#input", [video[0], page[0], video[1], page[1], page[2]].join("\n"));
    await press("Duplicate groups");
    expect(await texts(".rows li button")).toEqual(["#1", "#3", "#2", "#4", "#5"]);
    expect(await copied("Copy groups")).toBe(`${video.join("\n")}\n\n${page.join("\n")}`);
    await press("Without duplicates");
    expect(await copied("Copy list")).toBe("https://youtu.be/0123456789a\nhttp://www.a.example/tea/");
    await fill("#policy", '{ "preset": "recommended", "keepParameters": ["gclid"] }');
    expect(await texts(".rows .url")).toEqual(["https://youtu.be/0123456789a", page[0], page[1]]);
  });

  test("the list without duplicates cuts nothing off a link that is alone on its line", async () => {
    const page = "https://a.example/wiki/Apple_Inc";
    const nested = "https://b.example/click/id:1/destination:https://c.example/";
    await fill("#input", `${page}\n  ${page}.\nSee ${page}.\n${page}.\n${nested}`);
    await press("Without duplicates");
    expect(await copied("Copy list")).toBe(`${page}\n${page}.\n${nested}`);
  });

  test("of 2,000 links it shows the list without duplicates and its count, and a group opens in full", async () => {
    const links = Array.from({ length: 2000 }, (_, index) => `https://a.example/${index % 70}`);
    await paste(links.map((link, index) => `${link}?gclid=${index}`).join("\r\n"));
    expect(await texts("#summary")).toEqual(["2,000 links · 2,000 cleaned · 1,930 duplicates"]);
    expect((await texts(".badge"))[0]).toBe("Same page as #71, #141, #211 and 25 more");
    expect(await copied("Copy result")).toBe(links.join("\n"));

    await press("Without duplicates");
    expect(await texts('[aria-pressed="true"]')).toEqual(["Without duplicates 70"]);
    expect(await texts(".rows .url")).toEqual(links.slice(0, 50));
    expect(await copied("Copy list")).toBe(links.slice(0, 70).join("\n"));
    await press("Last page");
    expect(await texts(".rows .url, #range")).toEqual(["51–70 of 70", ...links.slice(50, 70)]);

    await press("Duplicate groups");
    await press("Show all 29 links");
    expect(await texts(".rows:first-child li")).toHaveLength(29);
    expect(await texts(":focus")).toEqual(["#701"]);
    await press("Show link 1961");
    expect(await texts(".card:focus h3")).toEqual(["#1961 a.example"]);
    expect(await user.isInView(".card:focus")).toBe(true);
  });

  test("the keyboard keeps its place on the pager, and the new page's first link is next", async () => {
    await fill("#input", Array.from({ length: 120 }, (_, index) => `https://a.example/${index}?gclid=1`).join("\n"));
    await user.page.focus("#next");
    await user.page.evaluate(() => scrollTo(0, 3000));
    for (const range of ["51–100", "101–120", "101–120"]) {
      await keys("Enter");
      expect(await texts("#range, #next:focus")).toEqual([`${range} of 120`, "›"]);
      expect([await user.isInView("#next"), await user.isInView(".card")]).toEqual([true, true]);
    }
    await keys("Tab", "Tab");
    expect(await texts("#link-101 :focus")).toEqual(["Copy"]);
  });

  test("pasted text stays text", async () => {
    const markup = "<img/src=x/onerror=alert(1)>";
    const links = [`https://a.example/?utm_${encodeURIComponent(markup)}=1`, viaGoogle(`https://b.example/${markup}`)];
    await fill(
      "#input",
      [...links.map((link) => `<${link}>`), markup, "javascript:alert(1)", "a\u202Egnp.exe"].join("\n"),
    );
    expect(await texts(".url")).toEqual(expect.arrayContaining(links));
    await press(`Keep utm_${markup} on a.example`);
    expect(await texts("#toast p")).toEqual([`Keeping utm_${markup} on a.example.`]);
    expect(await texts("a, main img, #toast img")).toEqual([]);
    await press("Lines without a link");
    expect(await texts(".url")).toEqual([markup, "javascript:alert(1)", "a\\u{202e}gnp.exe"]);
    await fill("#policy", `{ "${markup}": 1 }`);
    expect((await texts("#policy-error"))[0]).toContain(markup);
    expect(await texts("a, main img, body script")).toEqual([]);
  });

  test("a huge link is drawn in part and copied whole", async () => {
    const clean = `https://a.example/?a=${"b".repeat(50_000)}`;
    await fill("#input", clean + "&gclid=1".repeat(5000));
    expect((await texts(".card"))[0].length).toBeLessThan(10_000);
    expect(await texts(".changes li")).toContain("and 4,900 more changes");
    expect(await copied("Copy link 1")).toBe(clean);
  });

  test("it fits a phone", async () => {
    const { page } = user;
    await page.setViewport({ width: 320, height: 640 });
    await page.waitForSelector("#settings:not([open])");
    await page.click("#settings > summary");
    await press("Keep fbclid on shop.example");
    expect(await page.$eval("html", (html) => html.scrollWidth - html.clientWidth)).toBe(0);
    const sides = await page.$$eval("button, select, summary", (targets) =>
      targets
        .filter((target) => target.checkVisibility())
        .flatMap((target) => [target.offsetWidth, target.offsetHeight]),
    );
    expect(Math.min(...sides)).toBe(44);
  });

  // Firefox's driver cannot set the colour scheme.
  if (browser !== "chromium") return;
  test("it follows the colour scheme", async () => {
    const redOfBackground = async (value) => {
      await user.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      return Number(/\d+/.exec(await user.page.evaluate(() => getComputedStyle(document.body).backgroundColor)));
    };
    expect(await redOfBackground("dark")).toBeLessThan(50);
    expect(await redOfBackground("light")).toBeGreaterThan(200);
  });
});
