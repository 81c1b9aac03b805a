import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tool } from "../../scripts/tools.js";
import { scratchDirectory } from "../support/processes.js";
import { redirectTo, startOrigin } from "./support/http.js";
import { install } from "./support/project.js";
import { copyExample, wranglerOptions } from "./support/workerd.js";

const project = scratchDirectory();
const PATIENCE = { timeout: 60_000, interval: 250 };

test("the example's wrangler dev command gives redirects that can be followed, and watches the policy", async () => {
  const origin = await startOrigin(({ url, headers }) => {
    const location = { "/relative": "/page", "/absolute": `http://${headers.host}/page` }[url];
    return location ? redirectTo(location) : { body: url };
  });
  onTestFinished(origin.close);
  const folder = copyExample(install(project));
  const [command] = /(?<=wrangler )dev .*?(?= +#)/.exec(readFileSync(join(folder, "README.md"), "utf8"));
  const args = [...command.replace("3000", origin.port).split(" "), "--port", "0", "--inspector-port", "0"];
  const wrangler = spawn(tool("wrangler"), args, { ...wranglerOptions(folder), stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(wrangler, "exit");
  onTestFinished(() => wrangler.kill() && ended);
  let log = "";
  wrangler.stdout.on("data", (chunk) => {
    log += chunk;
  });
  await expect.poll(() => log, PATIENCE).toContain("Ready on");
  const [worker] = /http:\/\/localhost:\d+/.exec(log);

  expect((await fetch(`${worker}/relative?gclid=1`)).url).toBe(`${worker}/page?gclid=1`);
  expect((await fetch(`${worker}/absolute?gclid=1`)).url).toBe(`http://127.0.0.1:${origin.port}/page?gclid=1`);

  const seen = async () => (await fetch(`${worker}/?ref=a&gclid=1`)).text();
  expect(await seen()).toBe("/?ref=a");
  writeFileSync(join(folder, "policy.json"), '{ "preset": "cache", "removeParameters": ["ref"] }');
  await expect.poll(seen, PATIENCE).toBe("/");
});
