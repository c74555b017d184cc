// The import dialog, which previews a file before it is sent for good, and restoring an export from the home page.

import { caughtUp, closeDialog, forget, morph, notify, post, whileBusy } from "./stakeout.js";

const COPIED_UP_TO = 20_000_000;
const sources = new WeakMap();
let latest = null;

const formOf = (event) => event.target.closest?.("#import-form");

function choices(form) {
  const fields = new FormData(form);
  const readAs = fields.getAll("read_as").filter(Boolean).map((pair) => ["read_as", pair]);
  return `?${new URLSearchParams([["picks", fields.getAll("pick").join(",")], ...readAs])}`;
}

function preview(form, query = "") {
  const mine = (latest = Symbol("preview"));
  const target = form.querySelector("#import-preview");
  return whileBusy(async () => {
    const reply = sources.has(form) ? await post(`import/preview${query}`, sources.get(form)) : { ok: true, html: "" };
    if (mine !== latest) return;
    if (!query) target.replaceChildren();
    if (reply.ok) return morph(target, reply.html);
    if (query) return notify(reply.error.message, "refusal");
    const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: reply.error.message });
    problem.setAttribute("role", "alert");
    target.replaceChildren(problem);
  });
}

function take(form, source) {
  if (source) sources.set(form, source);
  else sources.delete(form);
  // Until the new preview arrives, the old one's button would import something that nobody has seen.
  form.querySelector("button.primary")?.setAttribute("disabled", "");
  return preview(form);
}

function takeFile(form) {
  form.querySelector("textarea").value = "";
  const [file] = form.querySelector("[type=file]").files;
  // A copy, so that what is imported is what was previewed even if the file is saved again meanwhile.
  whileBusy(async () => take(form, file && (file.size > COPIED_UP_TO ? file : new Blob([await file.arrayBuffer()]))));
}

document.addEventListener("input", (event) => {
  const form = formOf(event);
  if (!form || !event.target.matches("textarea")) return;
  form.querySelector("[type=file]").value = "";
  take(form, event.target.value.trim() && new Blob([event.target.value]));
});

document.addEventListener("change", (event) => {
  const form = formOf(event);
  if (event.target.matches("#export-to-restore")) restore(event.target);
  else if (form && event.target.matches("[type=file]")) takeFile(form);
  else if (form && event.target.matches("[name=pick], [name=read_as]")) preview(form, choices(form));
});

// Choosing the same file again, once it has been corrected, must count as a change.
document.addEventListener("click", ({ target }) => {
  if (target.matches("#import-file")) target.value = "";
  if (target.closest("[data-choose-export]")) document.getElementById("export-to-restore").click();
});

document.addEventListener("dragover", (event) => formOf(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  const form = formOf(event);
  if (!form || !event.dataTransfer.files.length) return;
  event.preventDefault();
  form.querySelector("[type=file]").files = event.dataTransfer.files;
  takeFile(form);
});

document.addEventListener("submit", (event) => {
  const form = formOf(event);
  if (!form) return;
  event.preventDefault();
  const button = form.querySelector("button.primary");
  if (!button || button.disabled) return;
  button.disabled = true;
  whileBusy(async () => {
    const reply = await post(`import${choices(form)}`, sources.get(form));
    button.disabled = false;
    if (!reply.ok) return notify(reply.error.message, "refusal");
    forget(form.querySelector("textarea"));
    await caughtUp();
    closeDialog();
    const { added } = reply.result;
    notify(`Imported ${added.length > 4 ? `${added.length} characters` : added.join(", ") || "the house rules"}.`);
  });
});

function restore(input) {
  const [file] = input.files;
  if (!file) return;
  whileBusy(async () => {
    notify(`Checking ${file.name}…`);
    const reply = await post("restore-export", file);
    input.value = "";
    if (reply.ok) location.assign(reply.result.go);
    else notify(reply.error.message, "refusal");
  });
}
