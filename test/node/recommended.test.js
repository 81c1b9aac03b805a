import { createCleaner } from "urlwash";
import { recommendedRules } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { planRules } from "../../compiler/tables/plan-rules.ts";

const { rules } = recommendedRules;
const standard = createCleaner({ preset: "recommended" });
const everything = createCleaner({ preset: "recommended", categories: { affiliate: true } });
const automatic = createCleaner({ preset: "recommended", unwrap: "auto" });

const categoryOf = (rule) => rule.category ?? (rule.unwrap ? "redirect" : "tracking");
const cleanerFor = (rule) => (categoryOf(rule) === "affiliate" ? everything : standard);
const changesLinks = (rule) => Boolean(rule.remove || rule.removeFromFragment || rule.rewrite || rule.unwrap);
const GENERIC_NAMES = ["ref", "s", "t", "si", "source", "cid"];
const PLAIN_WORDS = [
  ...["src", "source", "ref", "refer", "referrer", "referral", "from", "via", "media", "module", "action"],
  ...["partner", "feature", "share", "track", "entry", "channel", "client", "origin", "context", "campaign"],
];
const couldOverreach = (rule) =>
  Boolean(rule.except || rule.withParameter || rule.remove?.some((name) => GENERIC_NAMES.includes(name)));
const sources = (cleaner, url) => cleaner.explain(url).changes.map((change) => change.source);
const ids = (some) => some.map((rule) => rule.id);

function without(rule, policy) {
  const others = { ...recommendedRules, rules: rules.filter((other) => other !== rule) };
  return createCleaner({ preset: "recommended", builtInRules: false, rules: [others], ...policy });
}

describe.each(rules.map((rule) => [rule.id, rule]))("%s", (id, rule) => {
  const cleaner = cleanerFor(rule);

  test("gives its examples, and cleaning them again changes nothing", () => {
    for (const { url, clean = url } of rule.examples) {
      expect(cleaner.clean(url)).toMatchObject({ cleanUrl: clean });
      expect(cleaner.cleanUrl(clean)).toBe(clean);
    }
  });

  const changed = rule.examples.filter((example) => example.clean);

  if (rule.removeStray) {
    test("is what lets other rules reach them", () => {
      const narrow = without(rule);
      for (const { url, clean } of changed) expect(narrow.cleanUrl(url)).not.toBe(clean);
    });
  } else if (changesLinks(rule)) {
    test("is what changes them", () => {
      expect(changed).not.toHaveLength(0);
      for (const { url } of changed) expect(sources(cleaner, url)).toContain(id);
    });

    if (rule.hosts) {
      test("leaves a host that only starts like its own", () => {
        for (const { url } of changed) {
          const lookalike = url.replace(/^https?:\/\/[^/?#]+/, "$&.example.org");
          expect(sources(cleaner, lookalike)).not.toContain(id);
        }
      });
    }

    if (couldOverreach(rule)) {
      test("has an example that it must leave", () => {
        expect(rule.examples.filter(({ url }) => !sources(cleaner, url).includes(id))).not.toHaveLength(0);
      });
    }
  } else {
    test("is what protects them", () => {
      const unprotected = without(rule, { unwrap: "auto" });
      const kept = rule.examples.filter((example) => !example.clean);
      expect(kept).not.toHaveLength(0);
      for (const { url } of kept) {
        expect(automatic.cleanUrl(url)).toBe(url);
        expect(unprotected.cleanUrl(url)).not.toBe(url);
      }
    });
  }
});

describe("the set", () => {
  const everywhere = rules.filter((rule) => !rule.hosts);

  test("is plain JSON", () => {
    expect(JSON.parse(JSON.stringify(recommendedRules))).toStrictEqual(recommendedRules);
  });

  test("has no regular expression that the core cannot match alone", () => {
    const plans = planRules([recommendedRules], 0);
    const needsJavaScript = (plan) => JSON.stringify(plan).includes('"expression":');
    expect(plans.filter(needsJavaScript).map((plan) => plan.source)).toEqual([]);
  });

  test("removes a plain word only where its value is a label", () => {
    const hasPlainWord = (rule) => rule.remove?.some((name) => PLAIN_WORDS.includes(name));
    expect(ids(rules.filter((rule) => hasPlainWord(rule) && !rule.onlyLabels))).toEqual([]);
  });

  test("finds a host only at the start of a URL", () => {
    const globs = rules.flatMap((rule) => [rule, ...(rule.except ?? [])]).flatMap((scope) => scope.url ?? []);
    expect(globs.filter((glob) => glob.includes("//") && glob.startsWith("*"))).toEqual([]);
  });

  test.each(["ck_subscriber_id", "oly_enc_id", "omnisendContactID", "__s"])("hands %s to an origin", (name) => {
    const url = `https://example.com/members?${name}=a1`;
    expect(createCleaner({ preset: "cache" }).cleanUrl(`${url}&msclkid=b`)).toBe(url);
    expect(standard.cleanUrl(url)).toBe("https://example.com/members");
  });

  test("needs no public suffix list", () => {
    const hosts = rules.flatMap((rule) => [rule, ...(rule.except ?? [])]).flatMap((scope) => scope.hosts ?? []);
    expect(hosts.filter((host) => host.endsWith(".*"))).toEqual([]);
    expect(JSON.stringify(rules)).not.toContain("crossSite");
  });

  test("covers a site's bare domain wherever it covers its www", () => {
    const lacksBare = (rule) => rule.hosts?.some((host) => !rule.hosts.includes(host.replace(/^=www\./, "=")));
    expect(ids(rules.filter(lacksBare))).toEqual([]);
  });

  test("covers at least 90 sites and 45 redirectors", () => {
    const sites = rules.filter((rule) => rule.hosts && rule.remove && categoryOf(rule) === "tracking");
    const redirectors = rules.filter((rule) => rule.hosts && categoryOf(rule) === "redirect");
    const distinct = (some) => new Set(some.map((rule) => rule.hosts[0].replace(/^=(www\.)?/, ""))).size;
    expect(distinct(sites)).toBeGreaterThanOrEqual(90);
    expect(distinct(redirectors)).toBeGreaterThanOrEqual(45);
  });

  test("has few rules that every URL pays for", () => {
    const costly = (rule) => rule.keep?.includes("*") || rule.protectPath || rule.unwrap || rule.rewrite || rule.block;
    expect(ids(everywhere.filter(costly))).toEqual([
      "archive-paths",
      "mail-click-paths",
      "amazon-ses-custom-domain",
      "sailthru",
      "mailjet",
      "impact",
    ]);
  });

  test("removes no site's own name from other sites", () => {
    const own = rules
      .filter((rule) => rule.hosts && rule.remove && categoryOf(rule) !== "amp")
      .flatMap((rule) => rule.remove)
      .filter((name) => typeof name === "string");
    const url = `https://example.com/a?${own.map((name) => `${name.replace("*", "x")}=1`).join("&")}`;
    expect(everything.clean(url).removedParameters).toEqual([]);
  });

  test("removes no generic name from every site", () => {
    const names = [...GENERIC_NAMES, "s_cid", "pk_cid", "ef_id", "et_cid", "sc_uid", "cm_cat", "at_format"];
    const url = `https://example.com/a?${names.map((name) => `${name}=1`).join("&")}`;
    for (const cleaner of [everything, createCleaner({ preset: "cache" })]) {
      expect(cleaner.cleanUrl(`${url}&utm_source=a&gclid=b`)).toBe(url);
    }
  });

  test("leaves the preset's own names to the policy", () => {
    const off = createCleaner({ preset: "recommended", stripUtmParameters: false, trackingParameters: [] });
    const query = "?utm_source=1&fbclid=1&gclid=1&igshid=1&ttclid=1&mc_cid=1&mc_eid=1&_hsenc=1";
    for (const host of ["example.com", "www.instagram.com", "www.youtube.com"]) {
      expect(off.clean(`https://${host}/${query}`).removedParameters).toEqual([]);
    }
  });

  test.each(["tracking", "redirect", "amp", "mailGateway", "affiliate"])("switches %s off", (category) => {
    const off = createCleaner({ preset: "recommended", categories: { [category]: false } });
    for (const rule of rules.filter((rule) => categoryOf(rule) === category)) {
      for (const { url } of rule.examples) expect(sources(off, url)).not.toContain(rule.id);
    }
  });
});
