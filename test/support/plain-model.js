// What https URLs must come out as, in the plainest JavaScript: a check on the core's scans that shares nothing with them.

const TRIMMED = /^[\0- ]+|[\0- ]+$/g;
const CONTROL = /[^ -~\x80-\u{10ffff}]/u;
const PARTS = /^https:\/\/([^/?#]*)([^?#]*)(?:\?([^#]*))?(#.*)?$/s;
const AUTHORITY = /^([^\\]*@)?([^ <>^|[\]\\:@]+)(?::(\d*))?$/;
const TRACKER = /^(?:utm_.*|gclid)$/s;
const UNRESERVED = /[\w.~-]/;

const lowercase = (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
const charOf = (escaped) => String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
const nameOf = (pair) => lowercase(pair.split("=")[0].replace(/%[\da-f]{2}/gi, charOf));

function normalizeEscapes(text) {
  return text
    .replace(/[^!-~]|["<>\\^`{|}]|%(?![\dA-Fa-f]{2})/gu, encodeURIComponent)
    .replace(/%../g, (escaped) => (UNRESERVED.test(charOf(escaped)) ? charOf(escaped) : escaped.toUpperCase()));
}

const lowercaseAll = (text) => text.replace(/%[\dA-Fa-f]{2}|[A-Z]/g, (hit) => (hit[1] ? hit : hit.toLowerCase()));

function parse(input) {
  const url = input.replace(TRIMMED, "");
  const [, authority = "", path, query, fragment = ""] = PARTS.exec(url) ?? [];
  const [, userinfo = "", host, port] = AUTHORITY.exec(authority) ?? [];
  if (!host || CONTROL.test(url) || port > 65535) return null;
  const pairs = query?.split("&").filter((pair) => !TRACKER.test(nameOf(pair))) ?? [];
  return { origin: `${userinfo}${lowercase(host)}${port ? `:${Number(port)}` : ""}`, path, pairs, fragment };
}

function write({ origin, path, pairs, fragment }) {
  const query = pairs.join("&");
  return `https://${origin}${path}${query && `?${query}`}${fragment}`.replace(/ +$/, (end) => "%20".repeat(end.length));
}

function formOf(edit) {
  return (input) => {
    const parts = parse(input);
    return parts && write({ ...parts, ...edit(parts) });
  };
}

const REWRITING = { lowercaseAll: true, percentEncoding: "normalize", repeatedSlashes: "collapse" };
const rewrite = (text) => lowercaseAll(normalizeEscapes(text));

/** A policy, the output to ask it for, and what that must be: a string, or `null` for an invalid URL. */
export const MODELS = [
  { name: "the clean URL", policy: {}, output: "clean", expected: formOf(() => ({})) },
  {
    name: "the key",
    policy: {},
    output: "key",
    expected: formOf(({ path, pairs, fragment }) => ({
      path: path.replace(/\/+$/, ""),
      pairs: pairs.filter(Boolean).sort(),
      fragment: fragment.replace(/:~:.*/s, "").replace(/^#[\w.:%+\x80-\u{10ffff}-]* *$/u, ""),
    })),
  },
  {
    name: "a Form that rewrites bytes",
    policy: { clean: REWRITING },
    output: "clean",
    expected: formOf(({ origin, path, pairs, fragment }) => ({
      origin: lowercaseAll(origin),
      path: rewrite(path).replace(/\/+/g, "/"),
      pairs: pairs.map(rewrite),
      fragment: rewrite(fragment),
    })),
  },
];
