// What a build of the core can do. scripts/cores.js turns some off for the small cores, and the compiler then drops
// their code.

export const HAS_RULES = true;
export const HAS_UNWRAPPING = true;
export const HAS_KEY_RULES = true;
export const HAS_BROWSER_PARSER = true;
export const HAS_EXPLAIN = true;

// The fast paths. The fuzzer holds the core against one with all of them off, and the benchmark measures what each is
// worth.

export const USES_PLAIN_ORIGINS = true;
export const USES_PLAIN_TEXT = true;
export const USES_HOST_CACHE = true;
export const USES_FIRST_PREFIX = true;
export const USES_NAME_FILTERS = true;
export const USES_PATH_CLASSES = true;
export const USES_PREFILTER = true;
export const USES_PREFIX_ANSWERS = true;
