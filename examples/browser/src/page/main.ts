import { byId } from "./dom.ts";
import { startHistory } from "./history.ts";
import { startInput } from "./input.ts";
import { startLists } from "./lists.ts";
import { startPolicyEditor } from "./policy-editor.ts";
import { startResults } from "./results.ts";
import { startStorage } from "./storage.ts";
import { dismissToast } from "./toast.ts";

// In one column the settings start folded, so that the results follow the input.
const twoColumns = matchMedia("(width >= 60rem)");
function foldSettings(): void {
  byId("settings", HTMLDetailsElement).open = twoColumns.matches;
}
twoColumns.onchange = foldSettings;
foldSettings();

addEventListener("keydown", ({ key }) => key === "Escape" && dismissToast());
startHistory();
startInput();
startPolicyEditor();
startLists();
startResults();
// Last, since it puts in the first state, to which all the others have subscribed.
startStorage();
