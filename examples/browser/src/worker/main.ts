import type { Job } from "../messages.ts";
import { run } from "./report.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(run(data)));
