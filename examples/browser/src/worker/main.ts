import type { Job } from "../messages.ts";
import { run } from "./report.ts";

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  // The page's time limit starts here, so that a slow download of this script does not count.
  postMessage("started");
  postMessage(run(data));
});
