import { expect, test } from "vitest";
import { call, succeeded } from "./run.js";

const SITE = "https://example.com";
const LOG = ["--log", "--base", `${SITE}/blog/`];
const TIME = "[17/May/2015:10:05:03 +0000]";
const line = (request, rest = ' "https://b.example/?utm_source=x" "Mozilla/5.0 [en] \\"x\\""') =>
  `192.0.2.1 - - ${TIME} "${request}" 200 512${rest}\n`;

test.each([
  ["the combined format", line("GET /a?id=7&utm_source=m HTTP/1.1"), `${SITE}/a?id=7`],
  ["the common format", line("POST /a?gclid=1 HTTP/2.0", ""), `${SITE}/a`],
  ["a virtual host, IPv6 and a user", `a.example:443 ::1 - Ann Lee ${TIME} "HEAD /a HTTP/1.0" 304 -\n`, `${SITE}/a`],
  ["two slashes", line("GET //wp-login.php HTTP/1.1"), `${SITE}//wp-login.php`],
  ["a backslash", line("GET /\\\\evil.example/../a HTTP/1.1"), `${SITE}/\\evil.example/../a`],
  ["a request to a proxy", line("GET http://b.example/?gclid=1 HTTP/1.1"), "http://b.example/"],
  ["no protocol", line("GET /a"), `${SITE}/a`],
  ["a space", line("GET /a b?utm_term=c d HTTP/1.1"), `${SITE}/a b`],
  ["the escapes of nginx", line("GET /caf\\xC3\\xA9?q=\\x22 HTTP/1.1"), `${SITE}/café?q="`],
  ["the escapes of Apache", line('GET /caf\\xc3\\xa9?q=\\" HTTP/1.1'), `${SITE}/café?q="`],
])("reads %s", async (_, input, url) => {
  expect(await call(LOG, input)).toEqual(succeeded(`${url}\n`));
});

test.each([
  "-",
  "",
  "OPTIONS * HTTP/1.1",
  "CONNECT b.example:443 HTTP/1.1",
  "\\x16\\x03\\x01",
  "GET /a\\x0Ab HTTP/1.1",
])("the request %j is invalid", async (request) => {
  const [input, note] = [line(request) + line("GET /a HTTP/1.1"), "urlwash: 1 invalid of 2 URLs\n"];
  expect(await call(["key", ...LOG], input)).toEqual(succeeded(`\n${SITE}/a\n`, note));
  expect(await call(LOG, input)).toEqual(succeeded(`${line(request)}${SITE}/a\n`, note));
  expect(JSON.parse((await call(["--json", ...LOG], input)).stdout.split("\n")[0]).isValid).toBe(false);
});

test("dedupe keeps the first line of each page, and --json has the request's URL", async () => {
  const lines = ["/a?gclid=1", "/a/", "/b"].map((target) => line(`GET ${target} HTTP/1.1`));
  expect(await call(["dedupe", ...LOG], lines.join(""))).toEqual(succeeded(lines[0] + lines[2]));
  const { stdout } = await call(["--json", ...LOG], lines[0]);
  expect(JSON.parse(stdout)).toMatchObject({ originalUrl: `${SITE}/a?gclid=1`, removedParameters: ["gclid"] });
});

test("a log without --log, and --log without a log, are named", async () => {
  const input = line("GET /a HTTP/1.1");
  expect(await call(["--base", SITE], `/a\n${input}`)).toMatchObject({
    status: 1,
    stderr: "urlwash: input: line 2 is a line of an access log; read it with --log\n",
  });
  expect((await call([], input)).stderr).toContain("--log");
  expect(await call(LOG, '{"url":"/a"}\n')).toMatchObject({ status: 1, stderr: expect.stringContaining("--field") });
});
