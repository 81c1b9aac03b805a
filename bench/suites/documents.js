import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LinkifyIt } from "linkify-it";
import { createCleaner } from "urlwash";
import { RIVALS } from "../measure/rivals.js";
import { consume, timePasses } from "../measure/timing.js";
import { builtRelease, RELEASE } from "../release.js";
import { printTable, verdict } from "../report.js";

// A copy of its own, so that what the engine learns from one user of the code does not slow the other.
const { default: Tokenizer } = await import(new URL("Tokenizer.js?alone", import.meta.resolve("htmlparser2")).href);

const TIMES_THE_IDIOM = 6;
const TIMES_THE_TOKENIZER = 2;
const TIMES_THE_RELEASE = 0.9;

/** A string as a file gives it, and not a rope of its parts. @param {string[]} parts */
function documentOf(parts) {
  return new TextDecoder().decode(new TextEncoder().encode(parts.join("")));
}

/** It counts the events and does nothing with them. @param {string} html @param {boolean} decodeEntities */
function tokenize(html, decodeEntities) {
  let events = 0;
  const count = () => {
    events++;
  };
  const names =
    "attribdata attribend attribentity attribname cdata closetag comment declaration end opentagend opentagname";
  const callbacks = `${names} processinginstruction selfclosingtag text textentity`.split(" ");
  const tokenizer = new Tokenizer(
    { decodeEntities },
    Object.fromEntries(callbacks.map((name) => [`on${name}`, count])),
  );
  tokenizer.write(html);
  tokenizer.end();
  return events;
}

/** @param {string} title @param {string} text @param {Record<string, import("../measure/timing.js").Pass>} passes */
async function measure(title, text, passes) {
  const times = await timePasses(passes);
  const megabytes = Buffer.byteLength(text) / 1e6;
  const rows = Object.entries(times).map(([name, time]) => [name, time, (1000 * megabytes) / time]);
  printTable(`${title}, ${megabytes.toFixed(1)} MB, in Node`, ["", "ms", "MB/s"], rows);
  return times;
}

/** @param {Record<string, number>} times @param {string[]} calls */
function compareWithRelease(times, calls) {
  for (const call of calls) {
    const speed = times[`${call} in ${RELEASE}`] / times[call];
    const met = verdict(speed >= TIMES_THE_RELEASE);
    console.log(`${call} is ${speed.toFixed(2)} times as fast as in ${RELEASE} (${TIMES_THE_RELEASE}: ${met}).`);
  }
}

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  const links = text.trimEnd().split("\n");
  const cleaner = createCleaner();
  const recommended = createCleaner({ preset: "recommended" });
  const released = (await import(pathToFileURL(join(builtRelease(), "dist/node/urlwash.js")).href)).createCleaner();
  const linkify = new LinkifyIt();

  const prose = documentOf(links.map((link) => `Have a look at ${link} when you have time.\n`));
  const inProse = await measure(`A sentence around each link of ${name}`, prose, {
    cleanText: () => consume(cleaner.cleanText(prose)),
    "cleanText, recommended": () => consume(recommended.cleanText(prose)),
    findLinks: () => cleaner.findLinks(prose).length,
    [`cleanText in ${RELEASE}`]: () => consume(released.cleanText(prose)),
    [`findLinks in ${RELEASE}`]: () => released.findLinks(prose).length,
    "a regular expression and the URL idiom": () => consume(prose.replace(/https?:\/\/\S+/g, RIVALS["URL idiom"])),
    "linkify-it, which only finds": () => linkify.match(prose).length,
  });
  const lead = inProse["a regular expression and the URL idiom"] / inProse.cleanText;
  console.log(`\n${lead.toFixed(2)} times the idiom (${TIMES_THE_IDIOM}: ${verdict(lead >= TIMES_THE_IDIOM)}).`);
  compareWithRelease(inProse, ["cleanText", "findLinks"]);

  const anchors = links.map((link) => `<a href="${link.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}">this</a>`);
  const html = documentOf(anchors.map((anchor) => `<p>Have a look at ${anchor} when you have time.</p>\n`));
  const inHtml = await measure(`A paragraph of HTML around each link of ${name}`, html, {
    cleanHtml: () => consume(cleaner.cleanHtml(html)),
    [`cleanHtml in ${RELEASE}`]: () => consume(released.cleanHtml(html)),
    "its tokenizer alone": () => tokenize(html, true),
    "the same, told to leave entities": () => tokenize(html, false),
  });
  for (const rival of Object.keys(inHtml).slice(2)) {
    const cost = inHtml.cleanHtml / inHtml[rival];
    console.log(
      `\n${cost.toFixed(2)} times ${rival} (${TIMES_THE_TOKENIZER}: ${verdict(cost <= TIMES_THE_TOKENIZER)}).`,
    );
  }
  compareWithRelease(inHtml, ["cleanHtml"]);
}
