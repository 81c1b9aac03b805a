// Runs a case of test/fixtures/*.json. A file is a list of groups:
//
//   { "name", "policy", "call", "cases": [{ "call"?, "args", "expect" }] }
//
// An expected object names only the fields that matter. Nothing here depends on a runtime or a test runner.

/** `actual` with only the fields that `expected` names, ready for a strict comparison. */
export function projectOnto(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) return actual.map((item, i) => projectOnto(item, expected[i]));
  if (!actual || !expected || typeof actual !== "object" || typeof expected !== "object") return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, projectOnto(actual[key], expected[key])]));
}

export function runCase(cleaner, group, { call = group.call, args, expect }) {
  return projectOnto(cleaner[call](...args), expect);
}
