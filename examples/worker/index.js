// Wrangler's build step compiles this module from policy.json.
import { withCleanUrls } from "./build/urlwash.js";

export default { fetch: withCleanUrls((request) => fetch(request)) };
