import type { PresetName } from "urlwash";

export const PRESET_HINTS: Record<PresetName, string> = {
  recommended: "Removes tracking site by site, and unwraps redirects.",
  conservative: "Removes only utm_* and seven well-known trackers.",
  cache: "Removes trackers and keys a URL for an HTTP cache.",
  generic: "Removes nothing; normalizes a URL of any scheme.",
  crawler: "Sorts the query, and drops index files and fragments.",
  stemmer: "Removes nothing; completes a partial URL.",
};

const article = "https://news.example/tides?page=2";
const viaGoogle = `https://www.google.com/url?q=${encodeURIComponent(`${article}&utm_source=digest`)}&sa=D`;

export const EXAMPLES: { name: string; preset: PresetName; lines: string[] }[] = [
  {
    name: "Links",
    preset: "recommended",
    lines: [
      "https://shop.example/search?q=green%20tea&utm_source=mail&in_stock&fbclid=IwAR2xk9#top",
      `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(viaGoogle)}&data=05`,
      "https://News.Example/tides/?gclid=Cj0KCQ&page=2#comments",
      "https://files.example/report.pdf?utm_source=app&X-Amz-Signature=9f2c41d07be8",
      "https://www.amazon.com/dp/B000000000/ref=sr_1_3?keywords=teapot&qid=1700000000&th=1",
      "https://youtu.be/0123456789a?si=Xk2p9QvLm&t=95",
      "shop.example/sale?utm_medium=print",
    ],
  },
  {
    name: "Text",
    preset: "recommended",
    lines: [
      "Two things to read this week.",
      "",
      `First, [the piece on tides](${article}&utm_medium=social).`,
      "Then the talk (https://youtu.be/0123456789a?si=Xk2p9QvLm&t=95), from 1:35.",
      "",
      `Someone also sent ${viaGoogle}, which is the first again.`,
    ],
  },
  {
    name: "Spellings",
    preset: "crawler",
    lines: [
      "http://example.com/docs/?a=1&b=2",
      "HTTP://Example.COM:80/docs/index.html?b=2&a=1#intro",
      "http://guest@example.com/blog/../%64ocs//?a=1&&b=2",
      "http://example.com/docs?a=1&b=2",
      "http://example.com:8a/docs/",
    ],
  },
];
