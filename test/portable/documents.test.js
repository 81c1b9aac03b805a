import { createCleaner } from "urlwash";
import * as recommended from "urlwash/recommended";
import { expect, test } from "vitest";
import { DOCUMENT_POLICIES, faultIn, randomDocument } from "../support/documents.js";
import { Random } from "../support/random.js";
import { faultInWrapped, randomWrappedLink } from "../support/wrapped-links.js";

const DOCUMENTS = 2500;
const TRACKED = "https://a.example/?id=7&utm_a=x";

function someDocuments(seed, count) {
  const random = new Random(seed);
  return random.some(count, count, () => randomDocument(random));
}

const textOf = ({ before, spelled, after }) => before + spelled + after;

test.each(DOCUMENT_POLICIES.map((policy, seed) => [policy, seed]))(
  "under %j, an edit is right in any generated format",
  (policy, seed) => {
    const cleaner = createCleaner(policy);
    const documents = someDocuments(seed, DOCUMENTS);
    expect(documents.flatMap((document) => faultIn(cleaner, document) ?? []).slice(0, 5)).toEqual([]);
    // Leaving everything alone would pass the check above.
    const tracked = documents.filter(({ link }) => cleaner.clean(link).removedParameters.length).map(textOf);
    const shortened = tracked.filter((text) => cleaner.cleanText(text).length < text.length);
    expect(shortened.length).toBeGreaterThan(0.75 * tracked.length);
  },
);

test("a link that is wrapped in any generated format stays the same link", () => {
  const cleaner = createCleaner({ preset: "recommended" });
  const random = new Random(5);
  const wrapped = random.some(DOCUMENTS, DOCUMENTS, () => randomWrappedLink(random));
  expect(wrapped.flatMap((one) => faultInWrapped(cleaner, one) ?? []).slice(0, 5)).toEqual([]);
});

test("a serialized string is left, however many of the core's windows it spans", () => {
  const value = `${TRACKED} é `.repeat(3000);
  const serialized = `s:${new TextEncoder().encode(value).length}:"${value}";`;
  const { cleanText, findLinks } = createCleaner();
  expect(cleanText(`${serialized} ${TRACKED}`) === `${serialized} https://a.example/?id=7`).toBe(true);
  expect(findLinks(`${serialized} ${TRACKED}`).length).toBe(1);
});

test("a long text gives what its paragraphs give, wherever the core's windows end", () => {
  const { cleanText, findLinks } = createCleaner({ preset: "recommended" });
  const paragraphs = someDocuments(7, 2000).map((document) => `😀\n\n${textOf(document)}\n\n`);
  const text = paragraphs.join("");
  expect(cleanText(text) === paragraphs.map(cleanText).join("")).toBe(true);
  const spelledLinks = (one) => findLinks(one).map(({ start, end }) => one.slice(start, end));
  expect(spelledLinks(text)).toEqual(paragraphs.flatMap(spelledLinks));

  expect(recommended.cleanText(text) === cleanText(text)).toBe(true);
  expect(recommended.findLinks(text)).toEqual(findLinks(text));
});

test("a long page gives what its parts give", () => {
  const { cleanHtml } = createCleaner();
  const parts = (link) => [`<a href="${link}">é ${link}</a>`, `<p>${`${link} 春 `.repeat(2000)}</p>`];
  const page = (link) => `${parts(link)[0].repeat(2000)}<script>${TRACKED.repeat(2000)}</script>${parts(link)[1]}`;
  expect(cleanHtml(page(TRACKED)) === page("https://a.example/?id=7")).toBe(true);
});

test("a tag is read alike wherever a piece of the page ends in it", () => {
  const { cleanHtml } = createCleaner();
  const tags = (link) => `<script>${TRACKED}</script><IMG alt='a="h' b=c="h SRC="${link}" title="h>"> a="${link}"`;
  // The reader takes 30,000 characters at a time.
  for (let length = 30_000 - tags(TRACKED).length; length <= 30_000; length++) {
    const filler = " ".repeat(length);
    expect(cleanHtml(filler + tags(TRACKED)).slice(length)).toBe(tags("https://a.example/?id=7"));
  }
});

test("a link over the limit is left, and the next one is cleaned", () => {
  const long = `${TRACKED}&q=${"a".repeat(2 << 20)}`;
  expect(createCleaner().cleanText(`${long} ${TRACKED}`) === `${long} https://a.example/?id=7`).toBe(true);
});

test("findLinks can be passed to map, and names a bad argument", () => {
  const { findLinks } = createCleaner();
  for (const find of [findLinks, recommended.findLinks]) {
    expect(["", TRACKED].map(find).map((links) => links.length)).toEqual([0, 1]);
    expect(() => find(null)).toThrow("text must be a string");
  }
  expect(() => findLinks("", { htm: true })).toThrow("options.htm is not a field");
  expect(() => findLinks("", { html: "yes" })).toThrow("options.html must be true or false");
  expect(() => recommended.findLinks("", { html: true })).toThrow("createCleaner");
});
