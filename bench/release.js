// The last release, built from git, for benchmarks that compare with it in the same run.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OFFLINE, ROOT } from "../scripts/tools.js";

export const RELEASE = "849c697";

/**
 * The directory of the release, with its `dist`. The first call installs the release's own dependencies and builds it
 * under `build/`, with this checkout's compilers. `RELEASE_DIRECTORY` names one that is built already.
 */
export function builtRelease() {
  if (process.env.RELEASE_DIRECTORY) return process.env.RELEASE_DIRECTORY;
  const directory = join(ROOT, "build", `release-${RELEASE}`);
  const finished = join(directory, ".built");
  if (existsSync(finished)) return directory;

  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  const options = { cwd: directory, env: { ...process.env, ...OFFLINE }, stdio: ["ignore", "ignore", "inherit"] };
  execFileSync("git", ["archive", "--output", join(directory, "source.tar"), RELEASE], { ...options, cwd: ROOT });
  execFileSync("tar", ["-xf", "source.tar"], options);
  execFileSync("npm", ["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"], options);
  execFileSync(process.execPath, ["scripts/build.js"], options);
  writeFileSync(finished, "");
  return directory;
}
