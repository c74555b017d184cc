// Undo takes back what the Director saw, or nothing. A button has words in data-sudden when someone else's act has
// changed its meaning. Until there has been time to read it, a press was meant for what it said before.

import { carried } from "./fields.js";
import { notify } from "./notices.js";

const TIME_TO_READ = 1500;
const newest = new WeakMap();

function watch(within) {
  for (const button of within.querySelectorAll("[data-sudden]")) {
    const { entry = 0 } = carried(button);
    const was = newest.get(button);
    // An older entry comes up only through the Director's own Undo.
    if (!was || entry > was.entry) newest.set(button, { entry, since: was ? performance.now() : -Infinity });
  }
}

export function tooSudden(button) {
  const shown = button.dataset.sudden && newest.get(button);
  if (!shown || shown.entry !== carried(button).entry || performance.now() - shown.since > TIME_TO_READ) return false;
  shown.since = -Infinity;
  notify(button.dataset.sudden, "refusal");
  return true;
}

watch(document);
document.addEventListener("stakeout:drawn", ({ target }) => watch(target));
