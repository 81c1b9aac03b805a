import { figure } from "./report.js";

/** The benchmark's name for a row, its label, and whether it is ours. */
const BARS = [
  ["stream", "urlwash stream", true],
  ["cleanUrl", "urlwash cleanUrl", true],
  ["clean", "urlwash clean (whole result)", true],
  ["recommended", "urlwash with per-site rules", true],
  ["new URL(u).href", "new URL(u).href (no cleaning)", false],
  ["hand-tuned JavaScript", "hand-tuned JavaScript", false],
  ["URL idiom", "URL and searchParams.delete", false],
  ["normalize-url", "normalize-url", false],
  ["tidy-url", "tidy-url", false],
];
const [WIDTH, LABEL_WIDTH, LONGEST_BAR, ROW, TOP, MARGIN] = [720, 230, 410, 28, 44, 16];

/** An SVG of URLs a second. @param {Record<string, number>} nanoseconds @param {string} subject */
export function drawChart(nanoseconds, subject) {
  const title = `Million URLs a second (${subject})`.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
  const bars = BARS.map(([name, label, isOurs]) => ({ label, isOurs, rate: 1e3 / nanoseconds[name] }));
  bars.sort((a, b) => b.rate - a.rate);
  const rows = bars.map(({ label, isOurs, rate }, index) => {
    const length = Math.max(1, Math.round((rate / bars[0].rate) * LONGEST_BAR));
    return `  <g transform="translate(${LABEL_WIDTH} ${TOP + index * ROW})">
    <text x="-8" y="15" text-anchor="end">${label}</text>
    <rect width="${length}" height="20" rx="2" fill="${isOurs ? "#0b7285" : "#adb5bd"}" />
    <text x="${length + 6}" y="15">${figure(Number(rate.toPrecision(2)))}</text>
  </g>`;
  });
  const height = TOP + bars.length * ROW + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14">
  <title>${title}</title>
  <rect width="${WIDTH}" height="${height}" rx="6" fill="#fff" />
  <text x="${MARGIN}" y="26" font-weight="bold">${title}</text>
${rows.join("\n")}
</svg>
`;
}
