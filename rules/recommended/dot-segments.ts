/** Globs for the paths that may hold a `.` or `..` segment, escaped or not. A browser resolves those before it asks. */
export const dotSegmentPaths: readonly string[] = ["*/.*", "*/%2e*"];
