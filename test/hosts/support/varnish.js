// Debian's Varnish on loopback, set up as the manual's Cache Rule is: it stores what has a lifetime, but for sessions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { send } from "./http.js";

const configurationFor = (originPort) => `vcl 4.1;
backend origin { .host = "127.0.0.1"; .port = "${originPort}"; }
sub vcl_recv {
  if (req.method == "PURGE") { return (purge); }
  if (req.http.upgrade) { return (pipe); }
  if (req.method !~ "^(GET|HEAD)$" || req.http.authorization || req.http.cookie ~ "sid=") { return (pass); }
  return (hash);
}
sub vcl_pipe {
  set bereq.http.upgrade = req.http.upgrade;
  set bereq.http.connection = req.http.connection;
}`;

/** On a hit, the header also names the request that stored the response. */
export const isHit = ({ headers }) => headers["x-varnish"].includes(" ");

export async function startVarnish(scratch, originPort) {
  const directory = mkdtempSync(join(scratch, "varnish-"));
  const configuration = join(directory, "site.vcl");
  writeFileSync(configuration, configurationFor(originPort));
  // With -d it takes commands on its input, and ends when that closes.
  const args = ["-d", "-j", "none", "-T", "none", "-a", "127.0.0.1:0", "-t", "0", "-n", directory, "-f", configuration];
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const varnish = spawn("varnishd", args, { env, stdio: ["pipe", "pipe", "ignore"] });
  await once(varnish, "spawn").catch((cause) => {
    throw new Error("This test needs varnishd (Debian: apt-get install varnish)", { cause });
  });
  const ended = once(varnish, "exit");
  varnish.stdin.write("start\ndebug.listen_address\n");
  for await (const line of createInterface(varnish.stdout)) {
    const port = Number(/127\.0\.0\.1 (\d+)/.exec(line)?.[1]);
    const stop = () => varnish.stdin.end() && ended;
    if (port) return { port, stop, purge: (path) => send(port, path, { method: "PURGE" }) };
  }
  throw new Error(`varnishd ${args.join(" ")} ended before it listened`);
}
