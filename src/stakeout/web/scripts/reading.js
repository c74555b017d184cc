// Looking at a list of notes reads them. Each keeps its mark until the list is left, so that one can see which were new.

import { post } from "./stakeout.js";

const inView = (element) => element.getBoundingClientRect().top < innerHeight - 60;

function read() {
  const list = (document.querySelector("dialog[open]") ?? document).querySelector("[data-reads]");
  const marks = [...(list?.querySelectorAll("[data-unread]") ?? [])];
  if (document.hidden || !marks.length || !inView(marks[0])) return;
  for (const mark of marks) {
    delete mark.dataset.unread;
    mark.dataset.added = "";
  }
  post("commands", { do: "note.read", notebook: list.dataset.reads === "notebook" });
}

// A dialog is drawn just before it opens.
for (const type of ["stakeout:drawn", "visibilitychange", "scroll"]) document.addEventListener(type, () => setTimeout(read), true);
document.addEventListener("click", ({ target }) => target.closest("[data-reply]")?.form.elements.text.focus());
read();
