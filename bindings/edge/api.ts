export { campaignOf } from "./campaign.ts";
export { type HandlerOptions, withCleanUrls } from "./handler.ts";
export { cacheKey, cleanLocation, cleanRequest, type KeyOptions, redirectToClean } from "./helpers.ts";
export type { NodeRequest } from "./incoming.ts";
export { type MiddlewareOptions, type NodeMiddleware, nodeMiddleware } from "./node.ts";
