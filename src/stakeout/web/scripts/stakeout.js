// What every screen loads, and all that a feature's own module needs to import.

import "./keyboard.js";
import "./unsent.js";

export { send } from "./commands.js";
export { closeDialog, openDialog, redrawDialog } from "./dialog.js";
export { forget } from "./drafts.js";
export { commandOf } from "./fields.js";
export { caughtUp, setParams } from "./live.js";
export { morph } from "./morph.js";
export { notify } from "./notices.js";
export { recall, remember } from "./remembered.js";
export { base, post, whileBusy } from "./requests.js";

// The clipboard API needs a secure origin; selecting the text and the older command do not.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  button.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) button.textContent = "Copied";
});
