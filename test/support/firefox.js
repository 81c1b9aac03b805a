import { once } from "node:events";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.js";

export const FIREFOX = findBrowser("firefox");

/** On top of Puppeteer's own, which turn off updates, health reports and Safe Browsing. */
const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "dom.security.https_first": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
};

/**
 * Starts Firefox with a server on loopback as its proxy, and without DNS. So `respond(url, request, response)` stands
 * for every http host, and nothing leaves the machine.
 */
export async function launchFirefox(respond, { userDataDir, prefs } = {}) {
  const server = createServer((request, response) => respond(new URL(request.url), request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stopServer = () => server.close().closeAllConnections();
  const { address, port } = server.address();
  const proxy = {
    "network.proxy.type": 1,
    "network.proxy.http": address,
    "network.proxy.http_port": port,
    "network.proxy.ssl": address,
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
  };
  try {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: FIREFOX,
      timeout: 100_000,
      userDataDir,
      // A release build reads "services.settings.server" only with this variable.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
      extraPrefsFirefox: { ...QUIET, ...proxy, ...prefs },
    });
    return { browser, close: () => browser.close().finally(stopServer) };
  } catch (error) {
    stopServer();
    throw error;
  }
}
