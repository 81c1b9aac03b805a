import type { ChangeKind, Explained, Failure, PolicyField, Verdict } from "../../assembly/layout.ts";
import type { BulkCore } from "./bulk-boundary.ts";
import type { CompiledPolicy } from "./compiled.ts";
import type { DocumentsCore } from "./documents-boundary.ts";

/** The exports of assembly/cores/full.ts. An address over 2 GiB comes out negative, so each gets `>>> 0`. */
export interface Core extends BulkCore, DocumentsCore {
  memory: WebAssembly.Memory;
  allocate(size: number): number;
  unpack(place: number, size: number, shared: number): number;
  loadSuffixList(): void;
  usePolicy(policy: number): void;
  resultAddress(): number;
  reserveInput(capacity: number): number;
  reserveReply(length: number): number;
  answerInForm(length: number, form: PolicyField.CleanForm | PolicyField.KeyForm): number;
  clean(length: number, explained: Explained): Failure;
  findSpans(length: number): Failure;
  resolve(linkLength: number, baseLength: number): Failure;
  judgeRequest(length: number, requestTypes: number): Failure;
}

/** The imports of assembly/imports.ts that only some policies lead to. */
export interface Services {
  regexMatches(regex: number, start: number, end: number): Verdict;
  regexApply(regex: number, start: number, end: number): Verdict;
  hostToAscii(start: number, end: number): boolean;
  platformHref(start: number, end: number, baseStart: number, baseEnd: number): Verdict;
  noteBefore(start: number, end: number): void;
  noteAfter(kind: ChangeKind, detail: number, start: number, end: number): void;
}

/** How text gets into and out of an instance of the core. */
export interface Channel {
  readonly core: Core;
  /** The policy that calls run under. */
  readonly policy: CompiledPolicy | undefined;
  /** Answers a call from the core, or hands it something to load. */
  reply(text: string): void;
  decode(start: number, end: number): string;
  /** `undefined` where the bytes are not UTF-8, and so would not come back from a string. */
  decodeStrictly(start: number, end: number): string | undefined;
}
