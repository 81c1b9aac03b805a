// A selection that shows a tracked link is copied as plain text without the tracking, and any other as usual. Pasted
// text is cleaned too. An extension's content script cannot count on WebAssembly in a page with a strict Content
// Security Policy. It must send the text to its background script with `runtime.sendMessage`, and clean it there.
import { cleanText } from "urlwash/recommended";

document.addEventListener("copy", (event) => {
  const text = String(getSelection());
  const clean = cleanText(text);
  if (clean === text) return;
  event.clipboardData.setData("text/plain", clean);
  event.preventDefault();
});

document.addEventListener("paste", (event) => {
  if (!event.target.matches("textarea, input:not([type=password])")) return;
  const text = event.clipboardData.getData("text/plain");
  const clean = cleanText(text);
  // Unlike setting the field's value, this leaves the paste in the undo history.
  if (clean !== text && document.execCommand("insertText", false, clean)) event.preventDefault();
});
