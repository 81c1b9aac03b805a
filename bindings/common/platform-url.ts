/**
 * The platform's reading of a URL, or `undefined`. Not through `URL.canParse`, which in Node 20 starts to refuse
 * Latin-1 text once the caller is optimized.
 */
export function platformUrl(text: string | null | undefined, base?: string): URL | undefined {
  try {
    return text || base !== undefined ? new URL(text ?? "", base) : undefined;
  } catch {
    return undefined;
  }
}
