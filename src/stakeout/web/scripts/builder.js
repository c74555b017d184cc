// The agent builder's steppers, specialities and backgrounds.

import { notify, post, whileBusy } from "./stakeout.js";

const fieldsOf = (form) => [...form.querySelectorAll("input[name], select[name], textarea[name]")];

function mark(form) {
  for (const row of form.querySelectorAll(".rating")) {
    const rating = Number(row.querySelector("input").value);
    row.classList.toggle("rated", rating > 0);
    row.classList.toggle("mastered", rating >= Number(form.dataset.mastery));
  }
  const picked = form.querySelector("[data-add-speciality]").value;
  for (const label of form.querySelectorAll("[data-speciality]")) {
    if (label.dataset.id === picked || label.querySelector("input").value) label.hidden = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".builder [data-step]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form.builder");
  if (form) mark(form);
});

document.addEventListener("focusin", ({ target }) => target.matches(".builder .rating input") && target.select());

// Enter moves on, so that a half-built agent is not sent by mistake. Ctrl+Enter sends it.
document.addEventListener("keydown", (event) => {
  const form = event.target.closest("form.builder");
  if (!form || event.key !== "Enter") return;
  if (event.ctrlKey || event.metaKey) form.requestSubmit();
  else if (event.target.matches("input")) {
    const stops = [...fieldsOf(form), form.querySelector(".builder-foot button")].filter((each) => each.offsetParent);
    stops[stops.indexOf(event.target) + 1]?.focus();
  } else return;
  event.preventDefault();
});

const changed = (form) => form.querySelector("[name=name]").dispatchEvent(new Event("input", { bubbles: true }));
const markAll = () => document.querySelectorAll("form.builder").forEach(mark);

// What the builder last put in each field. Anything else there is the user's own, and a background leaves it alone.
const filled = new WeakMap();
const isOwn = (field) => field.value !== (filled.get(field) ?? field.dataset.free ?? "");

function fill(field, value) {
  if (!field || (field.value === value && isOwn(field))) return;
  field.value = value;
  filled.set(field, value);
}

async function build(form, finish) {
  const fields = [...form.querySelectorAll("[name=ratings]")];
  const backgrounds = [...form.querySelectorAll("[data-background]:checked")].map((box) => box.value);
  const kept = fields.filter((field) => finish || isOwn(field));
  const ratings = Object.fromEntries(kept.map((field) => [field.dataset.key, Number(field.value)]));
  const asked = { do: "build.show", ratings, players: Number(form.dataset.players), ...(finish ? { finish } : { backgrounds }) };
  const reply = await post("commands", asked);
  if (!reply.ok) return notify(reply.error.message, "refusal");
  for (const field of fields) fill(field, String(reply.result.ratings[field.dataset.key] ?? 0));
  const detail = [...form.querySelectorAll("[name=details]")].find((field) => field.dataset.key === form.dataset.backgroundDetail);
  if (detail && !finish && !isOwn(detail)) fill(detail, backgrounds.join(", "));
  const [best] = fields.filter((field) => field.matches("[data-mos]")).sort((one, other) => other.value - one.value);
  if (form.elements.mos && !isOwn(form.elements.mos)) fill(form.elements.mos, finish && best ? best.dataset.key : "");
  changed(form);
}

let building = Promise.resolve();
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".builder :is([data-background], [data-finish])")) return;
  const before = building;
  building = whileBusy(() => before.then(() => build(target.form, target.matches("[data-finish]"))));
});

markAll();
document.addEventListener("stakeout:drawn", markAll);

document.addEventListener("click", (event) => {
  const form = event.target.closest(".builder [type=reset]")?.form;
  if (!form) return;
  event.preventDefault();
  if (!confirm("Throw away your changes?")) return;
  form.reset();
  fieldsOf(form).forEach((field) => filled.delete(field));
  changed(form);
});

document.addEventListener("stakeout:sent", ({ detail }) => {
  if (detail.command.do === "agent.propose") scrollTo(0, 0);
});
