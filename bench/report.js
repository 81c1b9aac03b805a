/** Three significant digits, or the whole number. @param {number} value */
export function figure(value) {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

/** As Markdown. @param {string} title @param {string[]} head @param {(string | number)[][]} rows */
export function printTable(title, head, rows) {
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log([`\n## ${title}\n`, line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n"));
}

/** @param {boolean} isMet */
export function verdict(isMet) {
  return isMet ? "met" : "MISSED";
}

/** The shortest of several runs, in milliseconds. @param {number} runs @param {() => unknown} work */
export function bestOf(runs, work) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
