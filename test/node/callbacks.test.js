// The core calls JavaScript in mid-URL, and JavaScript can throw there, if only for lack of stack. No input makes it,
// so these tests reach inside to make the real services fail.
import { afterEach, describe, expect, test, vi } from "vitest";
import { HostServices } from "../../dist/bindings/wasm/services.js";
import { createCleaner } from "../../dist/entries/cleaner.js";

const rules = [
  { id: "out", hosts: ["go.*"], unwrap: { regex: "[?&]to=([^&]+)" } },
  { id: "doubled", remove: [{ regex: "(\\w)\\1" }], rewrite: { regex: "/(\\d)\\1$", replace: "/$1" } },
];
const cleaner = createCleaner({
  rules: [{ version: 1, name: "callbacks", rules }],
  clean: { idna: "ascii", subdomains: "remove", queryOrder: "byPair" },
});
const other = createCleaner();

const WRAPPED = `https://go.example/?to=${encodeURIComponent("https://www.bücher.co.uk/77?zz=1&b&gclid=1&a")}`;
const CLEAN = "https://xn--bcher-kva.co.uk/7?a&b";
const CALLS = {
  cleanUrl: (url) => cleaner.cleanUrl(url),
  clean: (url) => cleaner.clean(url),
  explain: (url) => cleaner.explain(url),
  resolve: (url) => cleaner.resolve(url, "https://base.example/"),
  cleanLines: (url) => Buffer.from(cleaner.cleanLines(Buffer.from(`${url}\n${url}\n`), "clean")).toString(),
  other: (url) => other.clean(url),
};
const URLS = [WRAPPED, "https://a.example/?gclid=1&aa", "bad"];

afterEach(() => vi.restoreAllMocks());

function checkRecovery(service, failingCall) {
  expect(cleaner.cleanUrl(WRAPPED)).toBe(CLEAN);
  const nextCalls = Object.values(CALLS).flatMap((call) => URLS.map((url) => [() => call(url), call(url)]));
  const real = HostServices.prototype[service];
  const spy = vi.spyOn(HostServices.prototype, service);
  failingCall(WRAPPED);
  const callbackCount = spy.mock.calls.length;
  expect(callbackCount).toBeGreaterThan(0);

  for (let failAt = 1; failAt <= callbackCount; failAt++) {
    for (const [next, expected] of nextCalls) {
      let count = 0;
      spy.mockImplementation(function (...args) {
        if (++count === failAt) throw new Error("the service failed");
        return real.apply(this, args);
      });
      expect(() => failingCall(WRAPPED)).toThrow("the service failed");
      expect(next()).toEqual(expected);
    }
  }
}

describe.each(["regexMatches", "regexApply", "hostToAscii"])("after %s throws", (service) => {
  test.each(["cleanUrl", "clean", "explain", "resolve", "cleanLines"])("in %s, any next call is right", (call) => {
    checkRecovery(service, CALLS[call]);
  });
});

test.each(["noteBefore", "noteAfter"])("after %s throws in explain, any next call is right", (service) => {
  checkRecovery(service, CALLS.explain);
});
