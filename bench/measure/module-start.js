const LINK = "https://youtu.be/a?si=1&utm_source=mail";

/**
 * Milliseconds for the import and the first call, in a runtime that has seen neither.
 * @param {{ specifier: string, call: string }} job
 */
export async function measure({ specifier, call }) {
  const start = performance.now();
  const answer = (await import(specifier))[call](LINK);
  const time = performance.now() - start;
  if (answer.includes("utm_")) throw new Error(`${specifier} gave ${answer}`);
  return time;
}
