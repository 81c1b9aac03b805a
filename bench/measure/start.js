// Each contender imports its package and cleans one link.
const LINK = "https://youtu.be/a?si=1&utm_source=mail";

export const STARTS = {
  urlwash: async () => (await import("urlwash")).cleanUrl(LINK),
  "normalize-url": async () => (await import("normalize-url")).default(LINK),
  "urlwash/recommended": async () => (await import("urlwash/recommended")).cleanUrl(LINK),
  "tidy-url": async () => {
    const { TidyURL } = await import("tidy-url");
    TidyURL.config.set("silent", false);
    return TidyURL.clean(LINK).url;
  },
  "urlwash/edge": async () => (await import("urlwash/edge")).cacheKey({ url: LINK, method: "GET" }),
  "createCleaner, recommended": async () =>
    (await import("urlwash")).createCleaner({ preset: "recommended" }).cleanUrl(LINK),
  "createCleaner, samePage": async () =>
    (await import("urlwash")).createCleaner({ preset: "samePage" }).comparisonKey(LINK),
};

/** Milliseconds for the import and the first call, in a runtime that has seen neither. */
export async function measure({ contender }) {
  const start = performance.now();
  const answer = await STARTS[contender]();
  const time = performance.now() - start;
  if (!answer.startsWith("https://")) throw new Error(`${contender} gave ${answer}`);
  return time;
}
