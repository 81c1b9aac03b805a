import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../../scripts/tools.js";
import { call } from "../../support/command.js";

export { call };

export const COMMAND = join(ROOT, "dist/cli/main.js");
export const TRACKED = "https://example.com/a?id=7&utm_source=mail";
export const CLEAN = "https://example.com/a?id=7";
export const MEBIBYTE = 1 << 20;

/** Runs the built command to its end. With `encoding: "latin1"`, a character of input and output is a byte. */
export function urlwash(args, input = "", { encoding = "utf8", nodeArgs = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeArgs, COMMAND, ...args], {
    input: Buffer.from(input, encoding),
    maxBuffer: 256 * MEBIBYTE,
    ...options,
  });
  return { status, stdout: stdout?.toString(encoding), stderr: stderr.toString() };
}

export function succeeded(stdout, stderr = "") {
  return { status: 0, stdout, stderr };
}

/** Runs a script of bash in which `urlwash` is the built command. */
export function shell(script, cwd) {
  const { status, stdout, stderr } = spawnSync(
    "bash",
    ["--norc", "-ec", `urlwash() { "$NODE" "$COMMAND" "$@"; }\n${script}`],
    {
      cwd,
      env: { PATH: process.env.PATH, NODE: process.execPath, COMMAND },
      encoding: "utf8",
    },
  );
  return { status, stdout, stderr };
}

/** Starts the command, for a test that feeds or reads it while it runs. */
export function start(args, options) {
  const child = spawn(process.execPath, [COMMAND, ...args], options);
  onTestFinished(() => child.kill("SIGKILL"));
  // The command may rightly end before its input does.
  child.stdin.on("error", () => {});
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })) };
}

/** A folder with these files for the length of a test. `run` and `call` work in it. */
export function folderWith(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "urlwash-cli-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name) => join(cwd, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return {
    cwd,
    path,
    run: (args, input, options) => urlwash(args, input, { cwd, ...options }),
    call: (args, input, options) => call(args, input, { cwd, ...options }),
    read: (name) => readFileSync(path(name), "utf8"),
    list: () => readdirSync(cwd).sort(),
  };
}
