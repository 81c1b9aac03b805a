// The box for links or text, and its examples.
import { byId, element, setValue } from "./dom.ts";
import { EXAMPLES, isExample } from "./examples.ts";
import { edit, recordTyping } from "./history.ts";
import { state, subscribe } from "./state.ts";

/** Several words on one line, or a full stop of a script without spaces. */
const SENTENCE = / \S+ \S+ |。/;

const input = byId("input", HTMLTextAreaElement);

function showExample(text: string): void {
  const message = state.text && !isExample(state.text) ? "An example replaced your text." : undefined;
  if (text !== state.text) edit({ text }, { message });
}

/** A phone's keyboard hands over its clipboard as if it were typed. */
function isPaste({ inputType, data }: InputEvent): boolean {
  return inputType.startsWith("insertFrom") || (inputType === "insertText" && Boolean(data?.includes("://")));
}

export function startInput(): void {
  for (const [name, text] of Object.entries(EXAMPLES)) {
    const properties = { className: "quiet", ariaLabel: `Example: ${name}`, onclick: () => showExample(text) };
    byId("examples", HTMLFieldSetElement).append(element("button", properties, name));
  }
  input.onbeforeinput = (event) => {
    if (!isExample(state.text) || !isPaste(event) || !event.data) return;
    event.preventDefault();
    edit({ text: event.data.replace(/\r\n?/g, "\n") });
    input.setSelectionRange(input.value.length, input.value.length);
  };
  recordTyping(input, "text");
  subscribe(({ text }) => {
    if (text === undefined) return;
    // Only sentences wrap. A list is easier to scan with a link on each row, and quicker to lay out.
    document.body.classList.toggle("has-sentences", SENTENCE.test(text));
    setValue(input, text);
  });
}
