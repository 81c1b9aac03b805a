/** One word that starts with a scheme, a host or a path. Whether it is a valid URL is for the cleaner to say. */
const LIST_LINE = /^(?:[a-z][a-z\d+.-]*:|[\p{L}\d-]+\.(?=[\p{L}\d])|\/)\S+$/iu;
const LINK_IN_TEXT = /\bhttps?:\/\/(?:\[[\da-f:.]+\])?(?:[^\s<>"`()[\]]|\([^\s()]*\)|\[[^\s[\]]*\])*/gi;
const SENTENCE_PUNCTUATION = ".,;:!?'*";

export interface FoundLinks {
  /** Every line is a link, as against text with links in it. */
  isList: boolean;
  links: string[];
}

function trimLink(link: string): string {
  let end = link.length;
  while (SENTENCE_PUNCTUATION.includes(link[end - 1])) end--;
  const trimmed = link.slice(0, end);
  return /&(?!amp;)/.test(trimmed) ? trimmed : trimmed.replaceAll("&amp;", "&");
}

/** The links to explain. The cleaned text itself comes from `cleanText`, which finds its own. */
export function findLinks(text: string): FoundLinks {
  const lines = text.split("\n").filter((line) => line.trim());
  const isList = lines.every((line) => LIST_LINE.test(line.trim()));
  return { isList, links: isList ? lines : Array.from(text.matchAll(LINK_IN_TEXT), ([link]) => trimLink(link)) };
}
