// The lengths at which a call on one URL takes another way. The bundler writes the constants of a file without imports
// in as numbers, and leaves others as variables, which every call would have to read.

/** Below this length, what a slice keeps alive does not matter. */
export const SHORT_TEXT = 1024;
export const MOST_KEPT_PER_UNIT = 4;
/** A longer link is seldom worth the search for a `?`. */
export const USUALLY_HAS_QUERY = 128;
/** The input never has less room than a text of this length can need. */
export const ALWAYS_FITS = 4096;
/** In Chromium a call of `encodeInto` costs as much as a loop over this many characters. Elsewhere the loop is no gain. */
export const LOOP_BEATS_CHROMIUM = 96;
