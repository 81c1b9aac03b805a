/** What a browser makes a request for. The core knows a type as the bit of its place here, so the document is first. */
export const RESOURCE_TYPES = [
  "document",
  "subdocument",
  "script",
  "stylesheet",
  "image",
  "font",
  "media",
  "object",
  "xmlhttprequest",
  "ping",
  "websocket",
  "other",
] as const;

/** `"subdocument"` is a frame, and `"xmlhttprequest"` covers `fetch`. */
export type ResourceType = (typeof RESOURCE_TYPES)[number];

export function maskOf(types: readonly ResourceType[]): number {
  return types.reduce((mask, type) => mask | (1 << RESOURCE_TYPES.indexOf(type)), 0);
}
