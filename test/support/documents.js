// Documents in generated formats, and the check that an edit is right however its link is read.
//
// A format is a frame around a link, under any stack of escapes. The generator knows where the link ends and how to
// undo the escapes; the cleaner does not.
import { LINE_ENDS, randomPlainLink, randomWrappedLink } from "./wrapped-links.js";

/** @typedef {import("./random.js").Random} Random */

const HOSTS = [
  "a.example",
  "News.Example",
  "shop.example:8443",
  "youtu.be",
  "www.amazon.com",
  "[::1]",
  "u:p@a.example",
];
const SEGMENTS =
  "story,12.html Mercury_(planet) it's café 春节 a;b=1 ~me dp/B000000000/ref=sr_1 File:A.png x 2024 a%20b".split(" ");
const TRACKERS = ["utm_source", "utm_campaign", "gclid", "fbclid", "si", "tag"];
const OTHERS = ["id", "q", "copy", "page", "a[0]", "X-Amz-Signature"];
const VALUES = "mail 7 news.example.com a%2Cb Feed:+A+(B) abc== x-y_z a+b".split(" ");
const ODD_VALUES = "a,b a|b a;b a:b it's a(b)c a[1]b a!b a~b a*b a^b 春节 2024春节 é a–b A.Word a...b%20c".split(" ");
const TARGET_MARKS = [..."()[]{}<>\"'`\\|*$&;,!^ #=?", "é", "”", "&lt;", "$(id)", "-->", "]]>"];
const CELLS =
  "12.50 Bob 2024-03-04 AT&T Q&A a=1 x=1&y=2 /landing?a=1&b=2 www.b.example b.example/?a=1&b=2 true (none) -1".split(
    " ",
  );

/** What stands before and after a link. */
const FRAMES = [
  ["See ", " for more."],
  ["", ""],
  ["(see ", "), then"],
  ["It is at ", ". Next"],
  ["“", "” he said"],
  ["«", "»"],
  ["请看", "。谢谢"],
  ["詳しくは ", "をご覧ください"],
  ["[a](", ") b"],
  ["![a](", ' "title")'],
  ["**", "**"],
  ["_see ", "_ now"],
  ["~~", "~~"],
  ["`", "` and"],
  ["<", "> and"],
  ["<", "|label>"],
  ["[[", "][label]]"],
  ["[", " label]"],
  ["[url=", "]label[/url]"],
  ["[url]", "[/url]"],
  ["[label|", "]"],
  ["", "[label]"],
  ['"label":', " and"],
  ["`label <", ">`_"],
  ["\\href{", "}{label}"],
  ["{{cite|url=", "|title=T}}"],
  ["| a | ", " | b |"],
  ["<!-- ", "-->"],
  ["/* ", "*/"],
  ['<a href="', '">x</a>'],
  ["<a href='", "'>x</a>"],
  ["<loc>", "</loc>"],
  ["<![CDATA[", "]]>"],
  ["background: url(", ");"],
  ['{"url":"', '","n":1}'],
  ["{url: ", ", n: 1}"],
  ["(1,'see ", "',42,'Bob')"],
  ["fetch('", "');"],
  ['curl "', '" | less'],
  ["\u001b[4m", "\u001b[0m"],
  ["\u001b]8;;", "\u001b\\label"],
  ["", "->next"],
  ["", "=7"],
  ["", "(archived)"],
  ["", "'s page"],
  ["", ".Then more"],
  ["", "—and so"],
];
const SEPARATORS = [..."\t,;|^~!*: ", "::", "||", "\u001f", "\u0000", "¦", "§"];

function replacing(table) {
  const pattern = (texts) => new RegExp(texts.map((text) => text.replace(/[^\w\s]/g, "\\$&")).join("|"), "g");
  const back = Object.fromEntries(Object.entries(table).map(([plain, escaped]) => [escaped, plain]));
  return {
    escape: (text) => text.replace(pattern(Object.keys(table)), (plain) => table[plain]),
    unescape: (text) => text.replace(pattern(Object.keys(back)), (escaped) => back[escaped]),
  };
}

const JSON_BASICS = { "\\": "\\\\", '"': '\\"', "\t": "\\t", "\u001b": "\\u001b", "\u0000": "\\u0000" };
const ESCAPES = [
  { ...JSON_BASICS },
  { ...JSON_BASICS, "&": "\\u0026", "<": "\\u003c", ">": "\\u003e" },
  { ...JSON_BASICS, "&": "\\u0026", "=": "\\u003d", "'": "\\u0027" },
  { ...JSON_BASICS, "/": "\\/", é: "\\u00e9", 春: "\\u6625", 节: "\\u8282" },
  { "\\": "\\\\", "&": "\\x26", "'": "\\'" },
  { "\\": "\\\\", "&": "\\&", _: "\\_", "#": "\\#", "%": "\\%" },
  { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" },
  { "&": "&#038;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#039;" },
  { "&": "&#x26;", "<": "&#x3C;", ">": "&#x3E;", "/": "&#x2F;", "=": "&#x3D;", é: "&#233;" },
].map(replacing);

/** @param {Random} random */
function randomPage(random) {
  const value = () => random.pick(random.oneIn(5) ? ODD_VALUES : VALUES);
  const pair = () => `${random.pick(random.oneIn(3) ? OTHERS : TRACKERS)}=${value()}`;
  const path = random.some(0, 2, () => random.pick(SEGMENTS)).join("/");
  const query = random.some(1, 4, pair).join("&");
  return `https://${random.pick(HOSTS)}/${path}?${query}${random.oneIn(8) ? "#top" : ""}`;
}

/** @param {Random} random */
export function randomLink(random) {
  if (!random.oneIn(4)) return randomPage(random);
  const target = `https://b.example/${random.some(0, 4, () => `${random.pick(TARGET_MARKS)}x`).join("")}`;
  const encoded = encodeURIComponent(target).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `https://www.google.com/url?${random.oneIn(2) ? "sa=t&" : ""}q=${encoded}${random.oneIn(2) ? "&usg=A1" : ""}`;
}

/** @param {Random} random */
function randomFrame(random) {
  if (!random.oneIn(3)) return random.pick(FRAMES);
  const separator = random.pick(SEPARATORS);
  const cells = (least) => random.some(least, 3, () => random.pick(CELLS));
  return [[...cells(0), ""].join(separator), ["", ...cells(1)].join(separator)];
}

/** A link that the frame can hold, in that frame and under some escapes. @param {Random} random */
export function randomDocument(random) {
  const [before, after] = randomFrame(random);
  const layers = random.some(0, 2, () => random.pick(ESCAPES));
  // A link cannot hold what ends it here, unless that comes in pairs.
  const enders = [...after.slice(0, 1), ...(/^[\w .-]/.test(after) ? "" : before.slice(-1))];
  const marks = enders.filter((mark) => !"()=:.-/".includes(mark));
  if (before.endsWith("<")) marks.push("|");
  // No reading can tell these from the rest of a fragment, or from the sentence going on.
  const unfit = [...marks, ...(after.startsWith("=") ? "#" : ""), ...(before.endsWith("看") ? "春" : "")];
  let link = randomLink(random);
  while (unfit.some((mark) => link.includes(mark))) link = randomLink(random);
  const escaped = (text) => layers.reduce((inner, layer) => layer.escape(inner), text);
  const unescaped = (text) => layers.reduceRight((outer, layer) => layer.unescape(outer), text);
  return { before: escaped(before), after: escaped(after), spelled: escaped(link), link, marks, escaped, unescaped };
}

/** A few links, each in a format of its own, on one line or on several. @param {Random} random */
export function randomText(random) {
  const part = () => {
    if (random.oneIn(6)) return randomWrappedLink(random).text;
    if (random.oneIn(6)) return random.pick(LINE_ENDS)(randomPlainLink(random));
    const { before, spelled, after } = randomDocument(random);
    return before + spelled + after;
  };
  return random.some(1, 3, () => part() + random.pick([" ", "\n", "\r\n", " and\nthen "])).join("");
}

/** Percent-encoding is how a target is kept from becoming syntax, so it does not count as a difference. */
function decoded(url) {
  return url.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
}

/** What is wrong with how `cleaner` cleans the document, or `undefined`. */
export function faultIn(cleaner, { before, after, spelled, link, marks, escaped, unescaped }) {
  const text = before + spelled + after;
  const output = cleaner.cleanText(text);
  const fault = (what) => `${what}\n  ${JSON.stringify(text)}\n  ${JSON.stringify(output)}`;
  if (!output.startsWith(before) || !output.endsWith(after)) return fault("text beside the link changed");
  const written = output.slice(before.length, output.length - after.length);
  const left = unescaped(written);
  // What was written is the clean URL, or leads to it. Cleaning it again may sort names that are now percent-encoded.
  const spellings = [left, cleaner.cleanUrl(left)].map(decoded);
  if (!spellings.includes(decoded(cleaner.cleanUrl(link)))) return fault("it is another link");
  if (marks.some((mark) => left.includes(mark))) return fault("the link ends early");
  // A link shows how the document spells `&` only by having one.
  const ampersands = (spelling) => spelling.split(escaped("&")).length;
  if (link.includes("&") && ampersands(written) < left.split("&").length) return fault("a separator is misspelled");
  return undefined;
}

/** Policies that remove, rewrite, unwrap and normalize. */
export const DOCUMENT_POLICIES = [
  {},
  { preset: "recommended" },
  { preset: "recommended", clean: { trailingSlash: "add", queryOrder: "byName", fragment: "remove" } },
  { preset: "recommended", clean: { percentEncoding: "unify" } },
];
