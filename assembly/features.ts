// What a build of the core can do. scripts/cores.js turns some off for the small cores, and the compiler then drops
// their code.

export const HAS_RULES = true;
export const HAS_UNWRAPPING = true;
export const HAS_KEY_RULES = true;
export const HAS_BROWSER_PARSER = true;
export const HAS_EXPLAIN = true;

// The short ways for common cases. The fuzzer holds the core against one with all of them off, and the benchmark
// measures what each is worth.

export const USES_PLAIN_ORIGINS = true;
export const USES_FIRST_PREFIX = true;
export const USES_SHORT_NAMES = true;
export const USES_PATH_CLASSES = true;
export const USES_OUTLINES = true;
export const USES_PLAIN_PARTS = true;
export const USES_PREFIX_ANSWERS = true;
