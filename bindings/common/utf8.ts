/** In UTF-8, for a unit of UTF-16. */
export const MAX_BYTES_PER_UNIT = 3;
