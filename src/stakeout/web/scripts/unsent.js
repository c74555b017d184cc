// The list of every draft, for text whose own form can no longer be opened.

import { discard, note, quoted, shelved } from "./drafts.js";

function list(holder) {
  const notes = Object.entries(shelved()).map(([id, { title, fields }]) => {
    const texts = Object.values(fields).filter(({ label }) => label !== null);
    const shown = texts.map(({ label, mine }) => quoted(label ? `${label}\n${mine}` : mine));
    return note(title, { "Discard it": () => (discard(id), list(holder)) }, ...shown);
  });
  holder.replaceChildren(...(notes.length ? notes.reverse() : ["Everything that you have typed here has been saved."]));
}

document.addEventListener("stakeout:drawn", ({ target }) => target.querySelectorAll("[data-unsent]:empty").forEach(list));
