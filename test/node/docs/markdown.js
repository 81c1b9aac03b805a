// Finds the tables and the code in a page of Markdown.

/** The text of each code span. */
export function spansOf(cell) {
  return Array.from(cell.matchAll(/(`+)(.+?)\1(?!`)/g), (match) => match[2]);
}

function cellsOf(line) {
  return line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** The rows of all tables, each as an object by its table's headings. */
export function rowsOf(page) {
  return (page.match(/(?:^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const [headings, , ...rows] = table.trimEnd().split("\n").map(cellsOf);
    return rows.map((cells) => Object.fromEntries(headings.map((heading, index) => [heading, cells[index]])));
  });
}

export function blocksOf(page, ...languages) {
  return Array.from(page.matchAll(/^```(\w*)\n(.*?)^```$/gms))
    .filter(([, language]) => languages.includes(language))
    .map(([, , code]) => code);
}

/** The names under which GitHub links to the page's headings. */
export function anchorsOf(page) {
  const headings = Array.from(page.matchAll(/^#+ (.*)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}
