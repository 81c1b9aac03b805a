// util-linux's `script` gives the command a real terminal.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { CLEAN, COMMAND, folderWith, TRACKED } from "./run.js";

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

function onTerminal(commandLine, variables = {}) {
  const env = { PATH: process.env.PATH, TERM: "xterm", NODE: process.execPath, COMMAND, URL: TRACKED, ...variables };
  const script = `urlwash() { "$NODE" "$COMMAND" "$@"; }; ${commandLine}`;
  return spawnSync("script", ["-qec", script, "log"], { cwd: folderWith().cwd, env, encoding: "utf8" }).stdout;
}

describe.runIf(hasScript)("on a terminal", () => {
  test("explain shows the removed parts in red, unless NO_COLOR is set", () => {
    expect(onTerminal('urlwash explain "$URL"')).toContain(`original   ${CLEAN}&\x1b[31mutm_source=mail\x1b[0m\r\n`);
    const plain = onTerminal('urlwash explain "$URL"', { NO_COLOR: "1" });
    expect(plain).toContain(TRACKED);
    expect(plain).not.toContain("\x1b");
  });

  test.each(["dedupe --groups", "dedupe", "text"])("%s shows an escape character as text", (command) => {
    const shown = onTerminal(`printf '%s\\n\\033[2Jx\\n' "$URL" | urlwash ${command} 2> /dev/null`);
    expect(shown).toContain("\\u001b[2Jx\r\n");
    expect(shown).not.toContain("\x1b");
  });

  test("an argument gets its answer and no more", () => {
    expect(onTerminal('urlwash "$URL"')).toBe(`${CLEAN}\r\n`);
  });

  test("a long run shows progress, erases it and ends with counts", () => {
    const feed = 'echo "$URL"; until [ -s out ]; do sleep 0.1; done; sleep 0.5; echo "$URL"';
    const counts = "2 read, 2 changed, 0 invalid\r\ncommonest trackers: utm_source 2\r\n";
    expect(onTerminal(`{ ${feed}; } | urlwash > out`)).toContain(`\r\x1b[K2 URLs, 0 MB\r\x1b[K${counts}`);
  });
});
