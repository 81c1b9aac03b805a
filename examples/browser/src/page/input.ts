// The box for links or text, and its examples.
import { byId, element, setValue } from "./dom.ts";
import { EXAMPLES, isExample } from "./examples.ts";
import { offerUndoAfter, replace } from "./history.ts";
import { count } from "./words.ts";
import { edit, follow, work } from "./work.ts";

/** Several words on one line, or a full stop of a script without spaces. */
const SENTENCE = / \S+ \S+ |。/;

const input = byId("input", HTMLTextAreaElement);
const examples = byId("examples", HTMLFieldSetElement);
const readingNote = byId("reading", HTMLParagraphElement);

function showExample(text: string): void {
  if (!work.text || isExample(work.text)) edit({ text });
  else {
    offerUndoAfter(examples);
    replace({ text }, "An example replaced your text.");
  }
}

/** A phone's keyboard hands over its clipboard as if it were typed. */
function isPaste({ inputType, data }: InputEvent): boolean {
  return inputType.startsWith("insertFrom") || (inputType === "insertText" && Boolean(data?.includes("://")));
}

export function showReading({ isList, otherLines }: { isList: boolean; otherLines: number }): void {
  const others = otherLines ? `, with ${count(otherLines, "line")} of other text` : "";
  readingNote.textContent = !work.text ? "" : isList ? `Read as a list${others}.` : "Read as text with links in it.";
}

export function startInput(): void {
  for (const [name, text] of Object.entries(EXAMPLES)) {
    const onclick = (): void => showExample(text);
    examples.append(element("button", { className: "quiet", ariaLabel: `Example: ${name}`, onclick }, name));
  }
  input.onbeforeinput = (event) => {
    if (!isExample(work.text) || !isPaste(event) || !event.data) return;
    event.preventDefault();
    edit({ text: event.data.replace(/\r\n?/g, "\n") });
  };
  input.oninput = () => edit({ text: input.value });
  follow(({ text }) => {
    if (text === undefined) return;
    // Only sentences wrap. A list is easier to scan with a link on each row, and quicker to lay out.
    document.body.classList.toggle("has-sentences", SENTENCE.test(text));
    setValue(input, text);
  });
}
