// What a record says of the response, as one number that fits a column.
import { hashOf } from "./id-table.ts";

/** Above zero, content: its size, or the hash of what describes it. Below zero, minus a status that brought none. */
export type Answer = number;

/**
 * Equal digests show equal content, where equal sizes or titles only suggest it. Sizes can be near each other, where
 * the others are only equal or not.
 */
export type EvidenceKind = "none" | "sizes" | "digests" | "descriptions";

export const NO_ANSWER: Answer = 0;

/** Of one URL's answers, only those of the highest rank count. */
export const enum Rank {
  None,
  /** A server error, a refusal or an empty body, which any URL gets now and then. */
  Accident,
  /** A redirect, or a page that is not there. */
  Elsewhere,
  Content,
}

const OK = 200;
const NO_CONTENT = 204;
/** These answer the request's headers or its timing, and say nothing of its URL. */
const UNTELLING = new Set([206, 304, 408, 412, 416, 429, 499]);
const MISSING = new Set([400, 404, 410]);
const SIZE = /^\d{1,12}$/;
/** A whole hash in hex or Base64, perhaps dressed as an ETag. The ETags that nginx and Apache make of sizes are shorter. */
const DIGEST = /^(?:W\/)?"?(?:\w+[:-])?(?:[\da-f]{16,}|(?=.*[A-Z])(?=.*\d)[\w+/-]{22,}={0,2})(?:-\w+)?"?$/;

export function isContent(answer: Answer): boolean {
  return answer > 0;
}

export function isMissing(answer: Answer): boolean {
  return MISSING.has(-answer);
}

export function isRedirect(answer: Answer): boolean {
  return -answer >= 300 && -answer < 400;
}

export function isMoved(answer: Answer): boolean {
  return -answer === 301 || -answer === 308;
}

export function rankOf(answer: Answer): Rank {
  if (answer === NO_ANSWER) return Rank.None;
  if (isContent(answer)) return Rank.Content;
  return isRedirect(answer) || isMissing(answer) ? Rank.Elsewhere : Rank.Accident;
}

/** What a reader of `irrelevant` must know of this kind of evidence. */
export function cautionsOf(kind: EvidenceKind): string[] {
  if (kind === "sizes") return ["Sizes cannot show a change that keeps the length, such as another order of rows."];
  return kind === "descriptions" ? ["A title or the like can stay the same while the content changes."] : [];
}

/** Makes answers, and learns from them what kind of description the input has. */
export class AnswerReader {
  kind: EvidenceKind = "none";
  /** The first status that was given and is no number. */
  oddStatus: string | undefined;

  /** `descriptions` are a size, a hash, an ETag, a title or several of them. */
  read(status: string | undefined, descriptions: (string | undefined)[]): Answer {
    const code = status === undefined ? OK : Number.parseInt(status, 10);
    if (status && status !== "-" && Number.isNaN(code)) this.oddStatus ??= status;
    if (!(code >= OK && code < 600) || UNTELLING.has(code)) return NO_ANSWER;
    if (code !== OK) return -code;
    const texts = descriptions.map((text = "") => (text === "-" ? "" : text.trim()));
    if (!texts.some(Boolean)) return NO_ANSWER;
    const size = texts.length === 1 && SIZE.test(texts[0]) ? Number(texts[0]) : undefined;
    if (size === 0) return -NO_CONTENT;
    const kind = size !== undefined ? "sizes" : texts.some((text) => DIGEST.test(text)) ? "digests" : "descriptions";
    this.kind = this.kind === "none" || this.kind === kind ? kind : "descriptions";
    return size ?? hashOf(texts.join("\n"));
  }
}
