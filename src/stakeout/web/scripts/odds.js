// Odds in place: writes the chance on every spend key, and lets an opponent bid by the solver unprompted.

import { base, commandOf, post, send, setParams, whileBusy } from "./stakeout.js";

const KEPT_PARAMS = ["autobid"];
const asked = new WeakMap();
const bidIn = new Set();
let changes = 0;

const param = (name) => new URL(location.href).searchParams.get(name) ?? "";
const keysOf = (picker) => [...picker.querySelectorAll("[data-spend]")];
const pickersOf = (form) => [...form.querySelectorAll(".spends")].filter((each) => /^(spend|strain)/.test(each.querySelector("input").name));

/** The same whichever spend is chosen, so that choosing one needs no request. */
function questionOf(picker) {
  const form = picker.closest("form");
  const pickers = pickersOf(form);
  const command = commandOf(form, form.dataset.command ? undefined : form.querySelector("button[data-command]"));
  delete command.dice;
  for (const each of pickers) {
    const [, field, list] = each.querySelector("input").name.match(/^(\w+)(\[\])?/);
    command[field] = list ? pickers.map(() => 0) : 0;
  }
  const most = Number(picker.querySelector("[type=number]")?.max ?? keysOf(picker).at(-1).dataset.spend);
  return { command, most: Math.min(most, 40), roll: pickers.indexOf(picker) };
}

function show(picker) {
  const note = picker.querySelector(".odds-note");
  const chosen = picker.querySelector("[type=number]")?.value || picker.querySelector(":checked")?.value;
  for (const row of note.children) row.hidden = row.dataset.for !== chosen;
  for (const key of keysOf(picker)) {
    const chance = note.querySelector(`[data-for="${key.dataset.spend}"]`)?.dataset.chance ?? "";
    const label = key.querySelector(".chance");
    if (label.textContent !== chance) label.textContent = chance;
    key.querySelector("input").setAttribute("aria-description", chance.replace(/(.+)–/, "a total of $1 to "));
  }
}

async function update(picker) {
  const question = questionOf(picker);
  const key = JSON.stringify([changes, question]);
  show(picker);
  if (asked.get(picker) === key) return;
  asked.set(picker, key);
  const reply = await whileBusy(async () => {
    const answer = await post("fragments/odds-spends", question);
    if (asked.get(picker) !== key) return answer;
    picker.querySelector(".odds-note").innerHTML = answer.html ?? "";
    show(picker);
    return answer;
  });
  if (!reply.ok) asked.delete(picker);
}

// Once for each state of the log, so that an answer can be undone, and the next bid is still answered.
function bidUnprompted() {
  for (const button of document.querySelectorAll("[data-bids-unprompted]")) {
    const bid = commandOf(button);
    const moment = `${bid.answers} ${button.dataset.bidsUnprompted}`;
    if (bidIn.has(moment)) continue;
    bidIn.add(moment);
    send(bid, button.dataset.post);
  }
}

// The opponent's strength lasts while this tab is open.
function keepParams() {
  for (const name of KEPT_PARAMS) {
    if (!document.querySelector(`[data-reads="${name}"]`)) continue;
    const kept = sessionStorage.getItem(base + name);
    if (param(name)) sessionStorage.setItem(base + name, param(name));
    else if (kept) setParams({ [name]: kept });
  }
}

let due = false;
function refresh() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const visible = (picker) => picker.checkVisibility?.() ?? true;
    for (const form of document.forms) pickersOf(form).filter(visible).forEach(update);
    bidUnprompted();
    keepParams();
  });
}

document.addEventListener("stakeout:changed", () => (changes += 1));
for (const type of ["stakeout:drawn", "stakeout:changed", "input", "toggle"]) document.addEventListener(type, refresh, true);
document.addEventListener("reset", () => setTimeout(refresh));
refresh();
