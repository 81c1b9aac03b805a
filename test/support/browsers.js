import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = {
  chromium: {
    variable: "CHROMIUM_PATH",
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    debianPackage: "chromium",
  },
  firefox: { variable: "FIREFOX_PATH", names: ["firefox-esr", "firefox"], debianPackage: "firefox-esr" },
};

/** Keeps Chromium off the network. */
export const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--disable-gpu",
];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of "chromium" or "firefox", or undefined. `npm test` reports a missing one, and in CI fails. */
export function findBrowser(browser) {
  const { variable, names } = BROWSERS[browser];
  if (process.env[variable]) return process.env[variable];
  const directories = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(isExecutable);
}

export function missingBrowserNotices() {
  return Object.entries(BROWSERS)
    .filter(([browser]) => !findBrowser(browser))
    .map(
      ([browser, { variable, debianPackage }]) =>
        `SKIPPED every test in ${browser}, which is not on PATH. ` +
        `Install it (Debian: apt-get install ${debianPackage}) or set ${variable} to its executable.`,
    );
}
