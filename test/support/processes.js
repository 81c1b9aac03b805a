import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { OFFLINE, ROOT } from "../../scripts/tools.js";

/** Runs a program and returns its standard output. A failure throws, with all that it printed. */
export function outputOf(command, args, options = {}) {
  const env = { ...process.env, ...OFFLINE };
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8", env, ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** A directory outside the checkout, which goes when the file's tests are done. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
