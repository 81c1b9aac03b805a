// Links that a format has broken over lines, and links that only end with their line.

/** @typedef {import("./random.js").Random} Random */

const PAGES = [
  "https://a.example/",
  "http://www.a.example/2024/03/a-story-with-a-long-name.html",
  "www.a.example/Story_12",
  "https://www.amazon.com/A-Title/dp/B000000000/ref=sr_1_1",
  "https://youtu.be/aB3dE5fG7hI",
];
const NAMES = "utm_source utm_medium utm_campaign gclid fbclid si id page q X-Amz-Signature".split(" ");
const VALUES = "mail 7 news.example.com www.b.example Spring-Sale_2025 Feed%3A+A+%28B%29 Ab3dE5fG7hI9 a%2Fb".split(" ");

/** Its query ends in a tracker. @param {Random} random */
export function randomPlainLink(random) {
  const pairs = random.some(0, 5, () => `${random.pick(NAMES.slice(0, -1))}=${random.pick(VALUES)}`);
  return `${random.pick(PAGES)}?${[...pairs, `utm_content=${random.pick(VALUES)}`].join("&")}`;
}

/** A signature may follow the break, and so may a whole link that this one wraps. @param {Random} random */
function randomLongLink(random) {
  const link = `${randomPlainLink(random)}&${random.pick(NAMES)}=${random.pick(VALUES)}`;
  return random.oneIn(6)
    ? `https://www.google.com/url?sa=t&rct=j&esrc=s&source=web&cd=1&q=${encodeURIComponent(link)}&usg=A1`
    : link;
}

/**
 * What a format puts before a link, at each break, and after it. `spell` and `read` are its escapes.
 * With `isBare`, nothing marks a break but the width of the line.
 */
export const WRAPPING_FORMATS = [
  { name: "iCalendar", before: "BEGIN:VEVENT\r\nURL;VALUE=URI:", fold: "\r\n ", after: "\r\nEND:VEVENT" },
  { name: "iCalendar text", before: "DESCRIPTION:Join us\\nat ", fold: "\r\n ", after: " today\r\n" },
  { name: "a later line of iCalendar", before: "SUMMARY:Jo\r\n in us at ", fold: "\r\n ", after: "\r\nEND:VEVENT" },
  { name: "iCalendar in XML", before: "URL:", fold: "&#13;\n ", after: "&#13;\nEND:VEVENT" },
  { name: "iCalendar in JSON", before: '{"ics":"URL:', fold: "\\r\\n ", after: '\\r\\n"}' },
  { name: "vCard", before: "item1.URL:", fold: "\r\n\t", after: "\r\nEND:VCARD" },
  { name: "LDIF", before: "labeledURI: ", fold: "\n ", after: " Home\ncn: a" },
  { name: "a manifest", before: "Implementation-URL: ", fold: "\r\n ", after: "\r\n\r\n" },
  { name: "a mail header", before: "List-Unsubscribe: <", fold: "\r\n\t", after: ">\r\n" },
  { name: "mail", before: "See <", fold: "\n", after: "> for more" },
  { name: "quoted mail", before: "> > <URL:", fold: "\r\n> > ", after: ">" },
  { name: "mail in HTML", before: "&lt;", fold: "<br>\n", after: "&gt;" },
  { name: "word breaks", before: "<a>", fold: "<wbr>", after: "</a>" },
  ...["\r\n", "\n"].map((lineEnd) => ({
    name: "quoted-printable",
    before: "See ",
    fold: `=${lineEnd}`,
    after: ` now${lineEnd}`,
    spell: (link) => link.replaceAll("=", "=3D"),
    read: (text) => text.replaceAll("=3D", "="),
  })),
  { name: "gettext", before: 'msgid ""\n"See ', fold: '"\n"', after: '"\nmsgstr ""' },
  { name: "obsolete gettext", before: '#~ "', fold: '"\n#~ "', after: '\\n"\n' },
  { name: "C", before: '  puts("', fold: '"\n       "', after: '");' },
  { name: "a C macro", before: '#define URL L"', fold: '"   \\\n  L"', after: '"\n' },
  { name: "Python", before: "url = (\n    f'see ", fold: "'\n    f'", after: "'\n)" },
  { name: "JavaScript", before: 'const url = "', fold: '" +\n  "', after: '";' },
  { name: "JavaScript, operator first", before: "const url = '", fold: "'\n  + '", after: "';" },
  { name: "PHP", before: "$text = 'see ", fold: "' .\n  '", after: "';" },
  { name: "Visual Basic", before: 'url = "', fold: '" & _\r\n  "', after: '"' },
  { name: "SQL", before: "SELECT '", fold: "'\n'", after: "';" },
  { name: "a shell", before: "curl ", fold: "\\\n", after: " | less" },
  { name: "Java properties", before: "home=", fold: "\\\n    ", after: "\nname=a" },
  { name: "YAML in quotes", before: 'url: "', fold: "\\\n  ", after: '"\n' },
  { name: "a string that is not closed", before: 'href="', fold: "\n  ", after: '">' },
  { name: "Markdown", before: "[a](", fold: "\n", after: ")" },
  { name: "LaTeX", before: "\\url{", fold: "%\n", after: "}" },
  { name: "a batch file", before: "start ", fold: "^\r\n", after: "\r\n" },
  { name: "hard-wrapped mail", before: "See ", fold: "\r\n", after: " for more.", isBare: true },
  { name: "hard-wrapped, quoted mail", before: "> ", fold: "\n> ", after: "\n", isBare: true },
  { name: "format=flowed", before: "", fold: " \r\n", after: "\r\n", isBare: true },
  { name: "folded YAML", before: "url: >-\n  ", fold: "\n  ", after: "\nname: a", isBare: true },
  { name: "a comment", before: "// ", fold: "\n// ", after: "\nrun();", isBare: true },
];

/** The second line of a bare break cannot be told from a new sentence if it starts with a capitalized word. */
const STARTS_SENTENCE = /^[A-Z][a-z]*\.?(?![\w+%=])|^\W*$/;

/** @param {Random} random */
export function randomWrappedLink(random, format = random.pick(WRAPPING_FORMATS)) {
  const { before, fold, after, spell = String, isBare } = format;
  const link = randomLongLink(random);
  const width = isBare ? 60 + random.below(17) : 30 + random.below(50);
  const pieces = spell(link).match(new RegExp(`.{1,${width}}`, "g"));
  if (isBare && STARTS_SENTENCE.test(pieces[1] ?? "a")) return randomWrappedLink(random, format);
  return { format, link, text: before + pieces.join(fold) + after };
}

/** What is wrong with how `cleaner` cleans the wrapped link, or `undefined`. */
export function faultInWrapped(cleaner, { format: { name, before, fold, after, read = String }, link, text }) {
  const output = cleaner.cleanText(text);
  const joined = read(output.slice(before.length, output.length - after.length).replaceAll(fold, ""));
  const clean = (url) => cleaner.cleanUrl(url.replace(/^www\./, "https://$&"));
  if (output.startsWith(before) && output.endsWith(after) && clean(joined) === clean(link)) return undefined;
  return `${name}: it is another link\n  ${JSON.stringify(text)}\n  ${JSON.stringify(output)}`;
}

/** Texts in which a link of any length ends with its line. */
export const LINE_ENDS = [
  (link) => `See ${link}\nThe next line.`,
  (link) => `See ${link}.\r\nI liked it.`,
  (link) => `${link}\n\nmore`,
  (link) => `${link}  \nmore`,
  (link) => `${link}\n${link}\r\n${link}\n`,
  (link) => ` ${link}\n ${link}\n`,
  (link) => `- ${link}\n  More about it.\n- ${link}\n- more`,
  (link) => `* ${link}\n* more`,
  (link) => `1. ${link}\n2. more`,
  (link) => `> ${link}\n> ${link}\n>\n`,
  (link) => `ann ${link}\nbob ${link}\n`,
  (link) => `Ann,${link}\nBob,\n`,
  (link) => `ann\t${link}\nbob\t\n`,
  (link) => `"Ann","${link}"\n"Bob",""\n`,
  (link) => `"${link}"\n"${link}"\n`,
  (link) => `[\n  "${link}",\n  "more"\n]`,
  (link) => `- "${link}"\n- "more"`,
  (link) => `"url": "${link}"\n"name": "a"`,
  (link) => `url: ${link}\nname: a`,
  (link) => `url = ${link}\nname = a`,
  (link) => `URL=${link}\nNAME=a`,
  (link) => `# ${link}\nimport a`,
  (link) => `URL:${link}\r\nEND:VEVENT`,
  (link) => `msgid "${link}"\nmsgstr "more"`,
  (link) => `"See ${link}"\n" for more"`,
  (link) => `curl ${link} \\\n  --silent`,
  (link) => `<${link}>\nmore`,
  (link) => `<loc>\n  ${link}\n</loc>`,
  (link) => `{"text":"${link}\\nmore"}`,
];
