// The bar: "/" or Ctrl+K opens it over whatever else is open. It searches as you type, and Enter takes what is marked.

import { morph, notify, post, send, whileBusy } from "./stakeout.js";

const bar = document.getElementById("lookup");
const field = bar.querySelector("input");
const results = bar.querySelector(".lookup-results");
const choices = () => [...results.querySelectorAll("[data-choice]")];
const marked = () => results.querySelector("[data-choice][aria-current]");
let latest = 0;
let answered = Promise.resolve();
let playing = false;

function mark(choice) {
  marked()?.removeAttribute("aria-current");
  choice?.setAttribute("aria-current", "true");
}

/** While a long log is being read the same question is put `again`, and the reader's place is kept. */
function search({ again = false } = {}) {
  const mine = ++latest;
  answered = whileBusy(async () => {
    const reply = await post("fragments/lookup", { search: field.value });
    if (mine !== latest) return;
    if (!reply.ok) {
      results.replaceChildren();
      bar.close();
      return notify(reply.error.message, "refusal");
    }
    const place = again ? choices().indexOf(marked()) : -1;
    if (!again) results.replaceChildren();
    morph(results, reply.html);
    mark(choices()[place] ?? (choices()[0]?.matches("[data-unsure]") ? null : choices()[0]));
    if (!again) bar.scrollTop = 0;
    if (bar.open && results.querySelector("[data-reading]")) setTimeout(() => mine === latest && search({ again: true }));
  });
}

/** Keys can outrun the table, and must act on the answer to all that has been typed. */
async function settled() {
  for (let waited; waited !== answered; ) await (waited = answered);
}

function open(words = "") {
  field.value = words;
  if (!bar.open) bar.showModal();
  field.focus();
  search();
}

/** A line that is refused comes back, to be mended. */
async function play(button) {
  if (playing || button.getAttribute("aria-disabled")) return;
  const line = field.value;
  playing = true;
  bar.close();
  const reply = await send(JSON.parse(button.dataset.line));
  playing = false;
  if (!reply.ok && !bar.open) open(line);
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox], [type=number])");
  const held = event.ctrlKey || event.metaKey;
  if (held ? event.key?.toLowerCase() !== "k" || event.shiftKey : event.key !== "/" || typing) return;
  event.preventDefault();
  open();
});

document.addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-lookup], [data-look-up], #lookup [data-choice]");
  if (!pressed || pressed.matches("summary")) return;
  if (pressed.dataset.line) play(pressed);
  else if (pressed.matches("[data-choice]")) bar.close();
  else open(pressed.dataset.lookUp);
});

// A [[link]] in a note opens what it names. If nothing has just that name, the nearest are left to choose from.
document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-mention]")?.dataset.mention;
  if (!name) return;
  open(name);
  whileBusy(async () => {
    await settled();
    const named = (hit) => hit.querySelector("b").textContent.localeCompare(name, undefined, { sensitivity: "base" }) === 0;
    choices().find((hit) => hit.matches("a, [data-open]") && named(hit))?.click();
  });
});

// In quiet moments the Director's screen has a long log read ahead, so that the first search has all of it.
const QUIET = 2000;
let stirred = performance.now();
for (const type of ["stakeout:changed", "keydown", "pointerdown"]) document.addEventListener(type, () => (stirred = performance.now()));

async function readAhead() {
  const rest = stirred + QUIET - performance.now();
  if (rest > 0 || bar.open) return setTimeout(readAhead, QUIET);
  const reply = await post("fragments/lookup", { search: "" });
  if (reply.html?.includes("data-reading")) readAhead();
}
if (document.body.dataset.screen === "director") setTimeout(readAhead, QUIET);

field.addEventListener("input", () => search());
field.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const ending = event.key === "Tab" && !event.shiftKey && results.querySelector("[data-ending]");
  if (event.isComposing || !(step || ending || ["Enter", "Escape"].includes(event.key))) return;
  event.preventDefault();
  if (event.key === "Escape") return bar.close();
  whileBusy(async () => {
    await settled();
    if (!bar.open) return;
    if (ending) results.querySelector("[data-ending]")?.click();
    else if (step) {
      mark(choices()[Math.max(0, Math.min(choices().length - 1, choices().indexOf(marked()) + step))]);
      marked()?.scrollIntoView({ block: "nearest" });
    } else if (!marked()?.matches("[open] > summary")) marked()?.click();
  });
});
bar.addEventListener("mousedown", (event) => event.target === bar && bar.close());
