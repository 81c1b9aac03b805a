// What the core asks of JavaScript. A function that answers with text writes it through `reserveReply`.

/** Views of the memory are stale from now on. */
export declare function memoryGrew(): void;
/** Throws. */
export declare function outOfMemory(): void;

/** Gives a `Verdict`, which is `Unknown` where the host could not run the expression on these bytes. */
export declare function regexMatches(regex: u32, start: usize, end: usize): i32;
/** As `regexMatches`. On a match it replies with the rewritten path or the captured target. */
export declare function regexApply(regex: u32, start: usize, end: usize): i32;

/** Replies with the host in ASCII; false where IDNA refuses it. */
export declare function hostToAscii(start: usize, end: usize): bool;

/**
 * Replies with the href of the platform's `URL`, against the base unless `baseStart` is 0. Gives a `Verdict`, which is
 * `Unknown` for bytes that are not UTF-8.
 */
export declare function platformHref(start: usize, end: usize, baseStart: usize, baseEnd: usize): i32;

/** For `explain`: a part before and after a step. The host keeps those that differ. */
export declare function noteBefore(start: usize, end: usize): void;
export declare function noteAfter(kind: u32, detail: u32, start: usize, end: usize): void;
