import { describe, expect, test } from "vitest";
import { outputOf } from "../support/processes.js";
import { executablePath, usePlayground } from "./support/playground.js";

describe.skipIf(!executablePath)("the playground's results", () => {
  const playground = usePlayground();
  const { fill, texts, copied } = playground;

  test("it opens with examples of each kind, under a strict CSP", async () => {
    expect(await texts("#summary")).toEqual(["7 links · 5 cleaned · 1 duplicate · 1 invalid"]);
    expect(await texts(".badge")).toEqual(["Duplicated by #3", "Duplicate of #2"]);
    expect(await texts(".warning b, .invalid b")).toEqual(["signed-url", "missing-scheme"]);
    for (const file of ["", "worker.js"]) {
      const { headers } = await fetch(playground.url + file, { method: "HEAD" });
      expect(headers.get("content-security-policy").split("; ")).toContain("script-src 'self' 'wasm-unsafe-eval'");
    }
    await playground.page.getByRole("button", { name: "Example: Text" }).click();
    expect(await texts("#summary")).toEqual(["3 links · 3 cleaned · 1 duplicate"]);
    await playground.page.getByRole("button", { name: "Example: Spellings" }).click();
    expect(await texts("#summary")).toEqual(["5 links · 2 cleaned · 2 duplicates · 1 invalid"]);
  });

  test("as you type, it strikes each removed part through and names its rule", async () => {
    const link = "https://www.amazon.com/dp/B0/ref=a?xqid=1&qid=1&qid=1#utm_source=b";
    await fill("#input", "");
    expect(await texts("#summary")).toEqual(["No links yet"]);
    await playground.page.locator("#input").pressSequentially(link);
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
  });

  test("pasted text stays text", async () => {
    await fill("#policy", '{ "preset": "recommended", "schemes": "any" }');
    const markup = "<img/src=x/onerror=alert(1)>";
    const name = encodeURIComponent(markup);
    const links = ["javascript:alert(1)", "javascript://a/%0Aalert(1)", `https://a.example/${markup}?utm_${name}=1`];
    await fill("#input", [...links, "https://a.example/\u202Egnp.exe"].join("\n"));
    expect(await texts(".url")).toEqual(expect.arrayContaining([...links, "https://a.example/\\u{202e}gnp.exe"]));
    await playground.page.locator(".card del").click();
    expect(await texts("#toast")).toEqual([`Keeping utm_${markup} on a.example.UndoOK`]);
    await fill("#policy", `{ "${markup}": 1 }`);
    expect((await texts("#policy-error"))[0]).toContain(markup);
    expect(await texts("a, main img, #toast img, body script")).toEqual([]);
  });

  test.each([
    ["links", `https://a.example/'"\`\${process.exit(1)}\\</script>?gclid=1\nexample.com/\\n`],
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

  test("a large paste is cleaned whole and drawn a page at a time", async () => {
    const links = Array.from({ length: 10_000 }, (_, index) => `https://a.example/${index % 1000}`);
    await playground.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      links.map((link, index) => `${link}?gclid=${index}`).join("\n"),
    );
    await playground.page.locator("#input").selectText();
    await playground.page.keyboard.press("ControlOrMeta+V");
    await playground.page.getByText("10,000 links · 10,000 cleaned · 9,000 duplicates").waitFor();
    expect(await texts(".card")).toHaveLength(50);
    expect((await texts(".badge"))[0]).toBe("Duplicated by #1001, #2001, #3001 and 6 more");
    await playground.page.click("#more");
    expect(await texts(".card")).toHaveLength(100);
    expect(await copied("Copy result")).toBe(links.join("\n"));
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
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const redOfBackground = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)));
    };
    expect(await redOfBackground("light")).toBeGreaterThan(200);
    expect(await redOfBackground("dark")).toBeLessThan(50);
  });
});
