// The Worker without the policy compiler, which is most of the bundle and so of a cold start, even where it never runs.
import { env } from "cloudflare:workers";
import { readSettings } from "./settings.ts";
import { createWorker } from "./worker.ts";

export default createWorker(readSettings(env));
