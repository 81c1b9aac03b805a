import { bestOf } from "../report.js";

const WARM_UPS = 30;
const REPEATS = 20;

/** The mean, since workerd's clock has only whole milliseconds. @param {() => unknown} work */
function onceWarm(work) {
  bestOf(WARM_UPS, work);
  return bestOf(1, () => Array.from({ length: REPEATS }, work)) / REPEATS;
}

/** Milliseconds for each step, in a runtime that has not seen urlwash. */
export async function measure() {
  const start = performance.now();
  const { cleanUrl, createCleaner } = await import("urlwash");
  const imported = performance.now() - start;
  const create = (/** @type {object} */ fields) => () =>
    createCleaner({ preset: "recommended", ...fields }).cleanUrl("https://youtu.be/a?si=1");
  const first = bestOf(1, () => cleanUrl("https://example.com/?gclid=1"));
  const cold = bestOf(1, create({}));
  return {
    import: imported,
    "first call": first,
    "first recommended cleaner and call": cold,
    "the same once warm (target: under 5)": onceWarm(create({})),
    "once warm, with a field of one's own": onceWarm(create({ keepParameters: ["utm_id"] })),
  };
}
