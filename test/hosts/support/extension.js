// A test copy of the extension, which runs functions inside itself (see examples/extension/test/remote.js).
import { EventEmitter, once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { ROOT } from "../../../scripts/tools.js";

export const EXAMPLE = join(ROOT, "examples/extension");
export const REMOTE_HOST = "remote.test";

export function makeTestCopy(build, copy) {
  cpSync(build, copy, { recursive: true });
  cpSync(join(EXAMPLE, "test"), copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, "manifest.json"), "utf8"));
  manifest.background.scripts.push("remote.js");
  manifest.content_security_policy += ` 'unsafe-eval'; connect-src http://${REMOTE_HOST}`;
  writeFileSync(join(copy, "manifest.json"), JSON.stringify(manifest));
}

export class Remote {
  #events = new EventEmitter();
  #waitingResponse;

  /** Takes the server's requests to `REMOTE_HOST`. */
  async respond(request, response) {
    const outcome = await json(request);
    this.#waitingResponse = response;
    this.#events.emit("outcome", outcome);
  }

  async install(browser, copy) {
    await Promise.all([once(this.#events, "outcome"), browser.installExtension(copy)]);
  }

  /** What `script(user, ...args)` returns inside the extension. */
  async run(script, ...args) {
    this.#waitingResponse.end(JSON.stringify({ source: String(script), args }));
    const [{ value, error }] = await once(this.#events, "outcome");
    if (error) throw new Error(error);
    return value;
  }
}
