import { bestOf } from "../report.js";

/** Milliseconds for each step, in a runtime that has not seen urlwash. */
export async function measure() {
  const start = performance.now();
  const { cleanUrl, createCleaner } = await import("urlwash");
  const imported = performance.now() - start;
  const recommended = () => createCleaner({ preset: "recommended" }).cleanUrl("https://youtu.be/a?si=1");
  const first = bestOf(1, () => cleanUrl("https://example.com/?gclid=1"));
  const cold = bestOf(1, recommended);
  bestOf(30, recommended);
  const repeats = 20;
  const warm = bestOf(1, () => Array.from({ length: repeats }, recommended)) / repeats;
  return {
    import: imported,
    "first call": first,
    "first recommended cleaner and call": cold,
    "the same once warm (target: under 5)": warm,
  };
}
