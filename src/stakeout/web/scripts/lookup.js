// The rules lookup: "/" opens it over whatever else is open, and it searches as you type.

import { morph, notify, post, whileBusy } from "./stakeout.js";

const lookup = document.getElementById("lookup");
const field = lookup.querySelector("input");
let latest = 0;

function search() {
  const mine = ++latest;
  return whileBusy(async () => {
    const reply = await post("fragments/lookup", { search: field.value });
    if (mine !== latest) return;
    if (!reply.ok) {
      lookup.close();
      return notify(reply.error.message, "refusal");
    }
    morph(lookup.querySelector(".lookup-results"), reply.html);
    lookup.scrollTop = 0;
  });
}

function open(words = "") {
  field.value = words;
  if (!lookup.open) lookup.showModal();
  field.focus();
  search();
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox], [type=number])");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
});

document.addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-lookup], [data-look-up]");
  if (pressed) open(pressed.dataset.lookUp);
});

field.addEventListener("input", search);
field.addEventListener("keydown", (event) => {
  if (event.key === "Escape") lookup.close();
  if (["Enter", "Escape"].includes(event.key)) event.preventDefault();
});
lookup.addEventListener("mousedown", (event) => event.target === lookup && lookup.close());
