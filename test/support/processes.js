import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import { OFFLINE, ROOT } from "../../scripts/tools.js";

const env = { ...process.env, ...OFFLINE };

/** Runs a program and returns its standard output. A failure throws, with all that it printed. */
export function outputOf(command, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8", env, ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** Starts a server, and gives the first line that it prints and a function that stops it. */
export async function startServer(command, args, cwd = ROOT) {
  const server = spawn(command, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const { value: line, done } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (done) throw new Error(`${command} ${args.join(" ")} ended and printed nothing`);
  const stop = () => {
    server.stdin.destroy();
    server.kill();
  };
  return { line, stop };
}

/** A directory outside the checkout, which goes when the file's tests are done. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
