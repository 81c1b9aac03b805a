import { type Job, run } from "./report.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(run(data)));
