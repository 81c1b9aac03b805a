/** The exports of assembly/documents/exports.ts. */
export interface DocumentsCore {
  reserveRegions(words: number): number;
  scanRegions(length: number, flags: number): number;
}
