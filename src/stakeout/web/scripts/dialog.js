// Fragments from the server: the one dialog, kept as current as the page, and the previews of forms.

import { commandOf } from "./fields.js";
import { morph } from "./morph.js";
import { notify } from "./notices.js";
import { post, whileBusy } from "./requests.js";

const dialog = document.getElementById("dialog");
const body = document.getElementById("dialog-body");
const latest = new WeakMap();
// A form that nobody has filled in yet is not told what is wrong with it.
const touched = new WeakSet();
document.addEventListener("input", ({ target }) => target.form && touched.add(target.form), true);
let showing = null;

/** Fetch a fragment for an element. Gives nothing if a later request for that element has overtaken it. */
async function fetchFor(element, name, args) {
  const mine = Symbol(name);
  latest.set(element, mine);
  const reply = await post(`fragments/${name}`, args);
  return latest.get(element) === mine ? reply : null;
}

export function preview(form) {
  const target = form.querySelector("[data-preview-target]");
  return whileBusy(async () => {
    const args = { ...JSON.parse(form.dataset.args ?? "{}"), command: commandOf(form) };
    const reply = await fetchFor(target, form.dataset.preview, args);
    if (!reply) return;
    const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: reply.error?.message });
    morph(target, reply.ok ? (reply.html ?? "") : touched.has(form) ? problem.outerHTML : "");
  });
}

function previewAll(within) {
  const forms = [...within.querySelectorAll("form[data-preview]")];
  return Promise.all(forms.filter((form) => form.checkVisibility?.() ?? true).map(preview));
}

export function openDialog(name, args = {}) {
  return whileBusy(async () => {
    const before = showing;
    showing = null;
    const reply = await fetchFor(body, name, args);
    if (!reply) return;
    showing = before;
    if (!reply.ok) return notify(reply.error.message, "refusal");
    if (reply.html === null) return closeDialog();
    showing = { name, args };
    body.replaceChildren();
    dialog.querySelector(".notices").replaceChildren();
    morph(body, reply.html);
    dialog.dataset.name = name;
    if (!dialog.open) dialog.showModal();
    (body.querySelector("[autofocus]") ?? body).focus();
    await previewAll(body);
  });
}

export function closeDialog() {
  showing = null;
  latest.delete(body);
  dialog.close();
  body.replaceChildren();
}

export function redrawDialog() {
  return whileBusy(async () => {
    if (!showing) return;
    const form = body.querySelector("form[data-redraw]");
    const reply = await fetchFor(body, showing.name, { ...showing.args, ...(form && { command: commandOf(form) }) });
    if (!reply?.ok) return;
    if (reply.html === null) return closeDialog();
    morph(body, reply.html);
    await previewAll(body);
  });
}

dialog.addEventListener("close", () => dialog.open || closeDialog());
dialog.addEventListener("mousedown", (event) => event.target === dialog && closeDialog());
document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-redraw]")) redrawDialog();
  else if (target.form?.matches("[data-preview]")) preview(target.form);
});
document.addEventListener("toggle", ({ target }) => target.open && target !== dialog && previewAll(target), true);
document.addEventListener("stakeout:changed", () => {
  redrawDialog();
  previewAll(document.querySelector("main"));
});
previewAll(document);
