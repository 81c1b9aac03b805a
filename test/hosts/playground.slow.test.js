import { describe, expect, test } from "vitest";
import { outputOf } from "../support/processes.js";
import { executablePath, usePlayground } from "./support/playground.js";

describe.skipIf(!executablePath)("the playground's results", () => {
  const playground = usePlayground();
  const { fill, paste, press, texts, copied } = playground;

  test("it opens with examples of each kind, under a strict CSP", async () => {
    expect(await texts("#summary")).toEqual(["7 links · 5 cleaned · 1 duplicate · 1 invalid"]);
    expect(await texts(".badge")).toEqual(["Same page as #3", "Same page as #2"]);
    expect(await texts(".warning b, .invalid b")).toEqual(["signed-url", "missing-scheme"]);
    expect(await playground.page.locator("[hidden]:visible").count()).toBe(0);
    for (const file of ["", "worker.js"]) {
      const { headers } = await fetch(playground.url + file, { method: "HEAD" });
      expect(headers.get("content-security-policy").split("; ")).toContain("script-src 'self' 'wasm-unsafe-eval'");
    }
    await press("Example: Text");
    expect(await texts("#summary")).toEqual(["3 links · 3 cleaned · 1 duplicate"]);
    await press("Example: Spellings");
    expect(await texts("#summary")).toEqual(["6 links · 3 cleaned · 3 duplicates"]);
  });

  test("as you type, it strikes each removed part through and names its rule", async () => {
    const link = "https://www.amazon.com/dp/B0/ref=a?xqid=1&qid=1&qid=1#utm_source=b";
    await fill("#input", "");
    expect(await texts("#summary")).toEqual(["No links yet"]);
    await fill("#input", link.slice(0, -5));
    await playground.page.locator("#input").pressSequentially(link.slice(-5));
    expect(await texts(".url")).toEqual([link, ...Array(2).fill("https://www.amazon.com/dp/B0?xqid=1")]);
    expect(await texts(".card del")).toEqual(["/ref=a", "qid=1", "qid=1", "utm_source=b"]);
    expect(await texts(".steps li")).toContain("amazon-product removes qid, qid");
    expect(await texts(".card button:has(del)")).toHaveLength(3);
  });

  test("it shows the unwrap chain, then the clean URL and the key", async () => {
    const target = "https://a.example/b/?gclid=1#c";
    const inner = `https://www.google.com/url?q=${encodeURIComponent(target)}`;
    const outer = `https://l.facebook.com/l.php?u=${encodeURIComponent(inner)}`;
    await fill("#input", outer);
    expect(await texts(".url")).toEqual([outer, inner, target, "https://a.example/b/#c", "https://a.example/b"]);
    expect(await texts(".steps b")).toEqual(["facebook-redirect", "google-redirect", "trackingParameters"]);
    expect(await copied("Copy link 1")).toBe("https://a.example/b/#c");
  });

  test("it finds the links in text, and leaves the rest of it", async () => {
    await fill("#input", "See [a](https://a.example/x_(y)?gclid=1), or https://b.example/?id=7&amp;fbclid=2.\n\nBye");
    expect(await texts(".clean")).toEqual(["https://a.example/x_(y)", "https://b.example/?id=7"]);
    expect(await copied("Copy result")).toBe("See [a](https://a.example/x_(y)), or https://b.example/?id=7.\n\nBye");

    await fill("#input", `She sent “https://youtu.be/abc?si=X&t=95” today.${" And so on.".repeat(20)}`);
    expect(await copied("Copy link 1")).toBe("https://youtu.be/abc?t=95");
    expect(await texts("#reading")).toEqual(["Read as text with links in it."]);
    const overflows = (boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth);
    expect(await playground.page.locator("#input, #result").evaluateAll(overflows)).toEqual([false, false]);
  });

  test("a header leaves a list a list, and the cells of a table are no part of a link", async () => {
    await fill("#input", "My links\nhttps://a.example/?gclid=1\n\nb.example/x\nhttps://c.example/?gclid=1 is new\n");
    expect(await texts("#reading")).toEqual(["Read as a list, with 2 lines of other text."]);
    expect(await texts("#summary")).toEqual(["3 links · 2 cleaned · 1 invalid"]);
    expect(await copied("Copy result")).toBe(
      "My links\nhttps://a.example/\n\nb.example/x\nhttps://c.example/ is new\n",
    );
    await press("Invalid");
    expect(await texts(".card h3")).toEqual(["#2 Invalid link"]);

    await fill("#input", "url,title\nhttps://a.example/?gclid=1,Tea\nhttps://b.example/?gclid=1,Cake");
    expect(await copied("Copy result")).toMatch(/,Tea\n.*,Cake$/);
  });

  test("it groups the links to one page, and copies the groups or the first of each", async () => {
    const video = ["https://youtu.be/0123456789a?si=X", "https://www.youtube.com/watch?v=0123456789a"];
    const page = ["http://www.a.example/tea/?gclid=1", "https://a.example/tea"];
    await fill("#input", [video[0], page[0], "b.example/", "b.example/", video[1], page[1]].join("\n"));
    await press("Duplicates");
    expect(await texts(".group li")).toEqual([`#1${video[0]}`, `#5${video[1]}`, `#2${page[0]}`, `#6${page[1]}`]);
    expect(await copied("Copy groups")).toBe(`${video.join("\n")}\n\n${page.join("\n")}`);
    expect(await copied("Copy without duplicates")).toBe(
      "https://youtu.be/0123456789a\nhttp://www.a.example/tea/\nb.example/\nb.example/",
    );
    await fill("#policy", '{ "keepParameters": ["gclid"] }');
    expect(await texts(".group h3")).toEqual([`2 links${video[0]}`]);
  });

  test("pasted text stays text", async () => {
    await fill("#policy", '{ "preset": "recommended", "schemes": "any" }');
    const markup = "<img/src=x/onerror=alert(1)>";
    const name = encodeURIComponent(markup);
    const links = ["javascript:alert(1)", "javascript://a/%0Aalert(1)", `https://a.example/${markup}?utm_${name}=1`];
    await fill("#input", [...links, "https://a.example/\u202Egnp.exe"].join("\n"));
    expect(await texts(".url")).toEqual(expect.arrayContaining([...links, "https://a.example/\\u{202e}gnp.exe"]));
    await playground.page.locator(".card del").click();
    expect(await texts("#offer-text")).toEqual([`Keeping utm_${markup} on a.example.`]);
    await fill("#policy", `{ "${markup}": 1 }`);
    expect((await texts("#policy-error"))[0]).toContain(markup);
    expect(await texts("a, main img, #announcer img, body script")).toEqual([]);
  });

  test.each([
    ["links", `https://a.example/'"\`\${process.exit(1)}\\</script>?gclid=1\nexample.com/\\n`],
    ["a list with a header", "The links\nhttps://a.example/?gclid=1\n\nexample.com/"],
    ["text", `A "quote", a \`tick\`, \${1}, \\ \u2028 </script>\nand https://a.example/?gclid=1.`],
  ])("the copied code for %s runs, and prints the copied result", async (_, text) => {
    await fill("#policy", JSON.stringify({ keepParameters: ["it's \"\\"] }));
    await fill("#input", text);
    const result = await copied("Copy result");
    expect(result).toBe(text.replace("?gclid=1", ""));
    const input = await copied("Copy code");
    expect(input).not.toContain("</script>");
    expect(outputOf(process.execPath, ["--input-type=module"], { input })).toBe(`${result}\n`);
  });

  test("a large paste replaces the example, is cleaned whole and is drawn a page at a time", async () => {
    const links = Array.from({ length: 10_000 }, (_, index) => `https://a.example/${index % 700}`);
    await paste(links.map((link, index) => `${link}?gclid=${index}`).join("\r\n"));
    expect(await texts("#summary")).toEqual(["10,000 links · 10,000 cleaned · 9,300 duplicates"]);
    expect((await texts(".badge"))[0]).toBe("Same page as #701, #1401, #2101 and 11 more");
    expect(await copied("Copy result")).toBe(links.join("\n"));
    expect(await copied("Copy without duplicates")).toBe(links.slice(0, 700).join("\n"));
    await press("Last page");
    expect(await texts("#range")).toEqual(["9,951–10,000 of 10,000"]);
    expect(await texts(".card")).toHaveLength(50);
    await press("Duplicates");
    await press("Next page");
    expect((await texts(".group"))[0]).toMatch(/^15 linkshttps:..a.example.50#51.*and 5 more links$/);
    await press("Show link 751");
    expect(await texts(".card:focus h3")).toEqual(["#751 a.example"]);
  });

  test("a huge link is drawn in part and copied whole", async () => {
    const clean = `https://a.example/?a=${"b".repeat(50_000)}`;
    await fill("#input", clean + "&gclid=1".repeat(5000));
    expect((await texts(".card"))[0].length).toBeLessThan(10_000);
    expect(await texts(".steps li")).toContain("and 4,900 more changes");
    expect(await copied("Copy link 1")).toBe(clean);
  });

  test("a rule that never finishes does not hang the page", async () => {
    const rules = [{ id: "slow", path: { regex: "^/(a+)+\\1$" }, remove: ["x"] }];
    await fill("#input", `https://a.example/${"a".repeat(80)}!?x=1&gclid=1`);
    const stopped = playground.page.workers()[0].waitForEvent("close");
    await playground.page.fill("#policy", JSON.stringify({ rules: [{ version: 1, name: "slow", rules }] }));
    await fill("#policy", "{}");
    await stopped;
    expect(await texts(".card del")).toEqual(["gclid=1"]);
  });

  test("it fits a phone, and follows the colour scheme", async () => {
    const { page } = playground;
    await page.setViewportSize({ width: 320, height: 640 });
    await page.locator("#policy").waitFor({ state: "hidden" });
    await page.getByText("Policy, lists and code").click();
    expect(await page.isVisible("#policy")).toBe(true);
    await press("Keep fbclid on shop.example");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const sides = (targets) => targets.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
    expect(Math.min(...(await page.locator(":is(button, select, summary):visible").evaluateAll(sides)))).toBe(44);
    const redOfBackground = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)));
    };
    expect(await redOfBackground("light")).toBeGreaterThan(200);
    expect(await redOfBackground("dark")).toBeLessThan(50);
  });
});
