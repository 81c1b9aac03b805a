import type { State } from "./state.ts";

const article = "https://news.example/tides?page=2";
const viaGoogle = `https://www.google.com/url?q=${encodeURIComponent(`${article}&utm_source=digest`)}&sa=D`;

export const EXAMPLES = {
  Links: [
    "https://shop.example/search?q=green%20tea&utm_source=mail&in_stock&fbclid=IwAR2xk9#top",
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(viaGoogle)}&data=05`,
    "https://News.Example/tides/?gclid=Cj0KCQ&page=2#comments",
    "https://files.example/report.pdf?utm_source=app&X-Amz-Signature=9f2c41d07be8",
    "https://www.amazon.com/dp/B000000000/ref=sr_1_3?keywords=teapot&qid=1700000000&th=1",
    "https://youtu.be/0123456789a?si=Xk2p9QvLm&t=95",
    "https://blog.example/recipes?fbclid=IwAR7pq1&utm_term=tea,12",
  ].join("\n"),
  Text: [
    "Two things to read this week.",
    "",
    `First, [the piece on tides](${article}&utm_medium=social).`,
    "Then the talk (https://youtu.be/0123456789a?si=Xk2p9QvLm&t=95), from 1:35.",
    "",
    `Someone also sent ${viaGoogle}, which is the first again.`,
  ].join("\n"),
  Spellings: [
    "https://example.com/docs/?a=1&b=2",
    "HTTP://www.Example.COM:80/docs?b=2&a=1#intro",
    "https://example.com/blog/../%64ocs/?a=1&b=2&utm_source=feed",
    "https://www.youtube.com/watch?v=0123456789a",
    "https://youtu.be/0123456789a?si=Xk2p9QvLm",
    "https://example.com/docs/?a=1&b=3",
  ].join("\n"),
};

export const DEFAULT_STATE: State = {
  text: EXAMPLES.Links,
  policyText: '{\n  "preset": "recommended",\n  "removeParameters": [],\n  "keepParameters": []\n}',
  lists: [],
};

export function isExample(text: string): boolean {
  return Object.values(EXAMPLES).includes(text);
}
