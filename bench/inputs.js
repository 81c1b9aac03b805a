import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Random } from "../test/support/random.js";

/** @typedef {{ name: string, text: string }} Input */

const SEED = 1;
const COUNT = 20_000;
const WORDS = "news story item watch search blog archive product review guide world 2024 how-to release".split(" ");
const HOSTS = ["www.example.com", "news.example.org", "shop.example.co.uk", "www.youtube.com", "www.amazon.com"];
const NAMES = "id page q lang ref si tag utm_source utm_medium utm_campaign utm_content fbclid gclid msclkid".split(
  " ",
);

function syntheticMix() {
  const random = new Random(SEED);
  const phrase = (/** @type {string} */ glue) => random.some(1, 3, () => random.pick(WORDS)).join(glue);
  const url = () => {
    const path = random.some(0, 4, () => phrase("-")).join("/");
    const pairs = random.some(0, 5, () => `${random.pick(NAMES)}=${phrase("%20")}${random.below(1e4)}`);
    const query = pairs.length ? `?${pairs.join("&")}` : "";
    return `https://${random.pick(HOSTS)}/${path}${query}${random.oneIn(10) ? "#comments" : ""}\n`;
  };
  return { name: `a synthetic mix (seed ${SEED})`, text: random.some(COUNT, COUNT, url).join("") };
}

/** @param {string[]} files @returns {Input[]} */
export function readInputs(files) {
  if (!files.length) return [syntheticMix()];
  return files.map((file) => ({
    name: basename(file),
    text: `${readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean).join("\n")}\n`,
  }));
}
