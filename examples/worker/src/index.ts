// The Worker with every variable. lean.ts is the same without POLICY and CLEAN_LINKS, and starts faster.
import { env } from "cloudflare:workers";
import { createCleaner } from "urlwash";
import { readSettings } from "./settings.ts";
import { createWorker } from "./worker.ts";

export default createWorker(readSettings(env, createCleaner));
