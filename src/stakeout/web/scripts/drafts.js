// What is typed is kept until the table has accepted it, offered again, and never saved over someone else's work.
//
// A holder is a form, or a lone field with a command of its own. Its draft has, for each altered field, what the user
// has made it (`mine`) and what it held when they began (`base`). A field whose default has left its base is in dispute.

import { carried, defaultOf, fieldsOf, isEdit, setState, stateOf } from "./fields.js";
import { recall, remember } from "./remembered.js";
import { base, newId } from "./requests.js";

const SHELF = `drafts ${base}`;
const SENDS = ":is([data-command], [data-post])";
const HOLDERS = `:is(form, input)${SENDS}, textarea`;
const TEXT = "textarea, input:is(:not([type]), [type=text]):not([data-type^=number])";
const inUse = new Map();
const met = new WeakSet();
let unstored = {};

const holderOf = (field) => (field.matches(SENDS) ? field : (field.closest(`form${SENDS}`) ?? field));
export const isText = (field) => field.matches(TEXT);

/** Every draft in this browser for this seat, by id. Each tab writes its own, so two never overwrite each other. */
export const shelved = () => recall(SHELF, unstored);

function shelve(id, draft) {
  const { [id]: _, ...others } = shelved();
  unstored = draft ? { ...others, [id]: draft } : others;
  remember(SHELF, unstored);
}

function nameOf(holder) {
  const item = !holder.matches("form") && holder.id && holder.closest("[data-id]")?.dataset.id;
  if (item) return `${holder.id} ${item}`;
  const { command, post, key } = holder.dataset;
  return JSON.stringify([command, post, holder.getAttribute("name"), key, command ? "" : holder.closest("dialog")?.dataset.name]);
}

/** A holder's fields by a name that outlasts a redraw. Dice are for the moment, and are never kept. */
function keyed(holder) {
  const fields = new Map();
  for (const field of fieldsOf(holder)) {
    if (field.matches("[type=file], [type=hidden], [type=search], [readonly], [name^=dice]")) continue;
    const stem = [field.name, field.dataset.key, field.dataset.column, typeof stateOf(field) === "boolean" && field.value].join(" ");
    let count = 0;
    while (fields.has(`${stem} ${count}`)) count += 1;
    fields.set(`${stem} ${count}`, field);
  }
  return fields;
}

const labelOf = (field) => field.getAttribute("aria-label") ?? field.closest("label")?.querySelector("span")?.textContent ?? "";

function titleOf(holder) {
  const { name, who } = carried(holder);
  return holder.closest("dialog")?.querySelector("h2")?.textContent ?? name ?? who ?? document.title;
}

function keep(holder) {
  const draft = inUse.get(holder) ?? { id: newId(), fields: {}, notes: new Map() };
  const before = draft.fields;
  draft.fields = {};
  for (const [key, field] of keyed(holder)) {
    const [mine, held] = [stateOf(field), defaultOf(field)];
    if (mine !== held) draft.fields[key] = { mine, base: before[key]?.base ?? held, label: isText(field) ? labelOf(field) : null };
  }
  inUse.set(holder, draft);
  // Only typing makes a draft: a spend or a target that was picked and left should not come back.
  const wasShelved = draft.shelved;
  draft.shelved = Object.values(draft.fields).some(({ label }) => label !== null || holder.hasAttribute("data-draft"));
  if (draft.shelved) shelve(draft.id, { name: nameOf(holder), title: titleOf(holder), fields: draft.fields });
  else if (wasShelved) shelve(draft.id, null);
  if (!Object.keys(draft.fields).length) draft.offered = false;
  annotate(holder);
}

/** The table has accepted this holder's text, or the user has thrown it away. */
export function forget(holder) {
  const draft = inUse.get(holder);
  inUse.delete(holder);
  draft?.notes.forEach((box) => box.remove());
  if (draft?.shelved) shelve(draft.id, null);
}

export function discard(id) {
  for (const [holder, draft] of inUse) if (draft.id === id) revert(holder);
  shelve(id, null);
}

const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function revert(holder) {
  const fields = [...keyed(holder).values()].filter((field) => stateOf(field) !== defaultOf(field));
  for (const field of fields) setState(field, defaultOf(field));
  forget(holder);
  fields.forEach(changed);
}

/** After a field's own command has been answered: keep what was refused, or what has been typed since it was sent. */
export function answered(field, sent, accepted) {
  if (!isText(field) || (accepted && stateOf(field) === sent)) {
    setState(field, defaultOf(field));
    return forget(field);
  }
  if (accepted) forget(field);
  keep(field);
  inUse.get(field).offered = inUse.get(field).shelved;
  annotate(field);
}

function resume(holder, [id, { fields }]) {
  const found = keyed(holder);
  const restored = Object.keys(fields).filter((key) => found.has(key));
  if (!restored.length) return;
  for (const key of restored) {
    setState(found.get(key), fields[key].mine);
    found.get(key).closest("details")?.setAttribute("open", "");
  }
  inUse.set(holder, { id: newId(), fields, notes: new Map(), offered: true });
  // Text that has no field here, such as an added row, stays in the list of unsaved drafts.
  const rest = Object.entries(fields).filter(([key, { label }]) => !found.has(key) && label !== null);
  shelve(id, rest.length ? { name: "", title: titleOf(holder), fields: Object.fromEntries(rest) } : null);
  // One event for the form, and one for each part of it that a script of its own looks after.
  new Map(restored.map((key) => [found.get(key).closest("[data-keep]"), found.get(key)])).forEach(changed);
}

/** The fields that someone else has changed since this user began to change them. */
export function disputed(holder) {
  const fields = (isEdit(holder) && inUse.get(holder)?.fields) || {};
  return [...keyed(holder)].filter(([key, field]) => key in fields && ![fields[key].base, fields[key].mine].includes(defaultOf(field)));
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A line of words and buttons, which live updates leave where it is. */
export function note(words, actions, ...shown) {
  const buttons = Object.entries(actions).map(([text, onclick]) => make("button", { type: "button", className: "small", onclick }, text));
  const box = make("div", { className: "draft-note" }, make("p", {}, words), ...shown, make("div", { className: "row tight" }, ...buttons));
  box.dataset.added = "";
  // The field keeps the cursor, or leaving it would save what is about to be discarded.
  for (const button of buttons) button.addEventListener("mousedown", (event) => event.preventDefault());
  return box;
}

export const quoted = (text) => make("blockquote", {}, text || "(nothing)");
const save = (field) => field.dispatchEvent(new Event("change", { bubbles: true }));
const savesItself = (holder) => holder.matches(`:not(form)${SENDS}`);

function disputeNote(holder, key, field) {
  const theirs = defaultOf(field);
  const settle = (state) => () => {
    inUse.get(holder).fields[key].base = theirs;
    setState(field, state());
    changed(field);
    if (savesItself(holder) && stateOf(field) !== theirs) save(field);
  };
  const pieces = (text) => (field.dataset.type === "lines" ? text.split("\n") : text);
  const actions = { "Keep mine": settle(() => stateOf(field)), "Use theirs": settle(() => theirs) };
  if (field.matches("textarea")) actions["Keep both"] = settle(() => [...new Set([theirs, field.value].flatMap(pieces))].join("\n"));
  const option = [...(field.options ?? [])].find(({ value }) => value === theirs);
  const { picture } = field.dataset;
  const shown = picture && theirs ? make("img", { src: picture + theirs, alt: "Their picture" }) : quoted(option?.text ?? theirs);
  const box = note("Someone else has changed this since you began. Theirs:", actions, shown);
  box.classList.add("disputed");
  box.setAttribute("role", "alert");
  return box;
}

function annotate(holder) {
  const draft = inUse.get(holder);
  if (holder.getAttribute("aria-busy") === "true") return;
  const wanted = new Map();
  const beside = (field, box) => ((field.closest("label") ?? field).after(box), box);
  for (const [key, field] of disputed(holder)) {
    wanted.set(`${key} ${defaultOf(field)}`, () => beside(field, disputeNote(holder, key, field)));
  }
  if (draft.offered && (!wanted.size || holder.matches("form"))) {
    wanted.set("offered", () => {
      const actions = { ...(savesItself(holder) && { "Save it": () => save(holder) }), "Discard it": () => revert(holder) };
      const box = note("This draft is not saved yet.", actions);
      return holder.matches("form") ? (holder.prepend(box), box) : beside(holder, box);
    });
  }
  for (const [key, box] of draft.notes) {
    if (wanted.has(key)) continue;
    box.remove();
    draft.notes.delete(key);
  }
  for (const [key, build] of wanted) if (!draft.notes.has(key)) draft.notes.set(key, build());
}

/** Whether there is a dispute to settle before this can be sent. If so it is brought into view. */
export function showDispute(holder) {
  if (!inUse.has(holder) || !disputed(holder).length) return false;
  annotate(holder);
  [...inUse.get(holder).notes.values()].find((box) => box.matches(".disputed"))?.scrollIntoView({ block: "center" });
  return true;
}

function review(within) {
  for (const [holder, draft] of inUse) {
    // One that is on its way to the table is still to be told of the answer.
    if (holder.getAttribute("aria-busy") === "true") continue;
    if (!holder.isConnected) {
      draft.notes.forEach((box) => box.remove());
      inUse.delete(holder);
    } else if (within.contains(holder)) {
      // A redraw may have moved a list or a radio button to the table's new value.
      for (const [key, field] of isEdit(holder) ? keyed(holder) : []) {
        if (key in draft.fields && field.matches("select, [type=radio]")) setState(field, draft.fields[key].mine);
      }
      annotate(holder);
    }
  }
  const fresh = [...within.querySelectorAll(HOLDERS)].filter((holder) => !met.has(holder) && holderOf(holder) === holder);
  const taken = [...inUse.values()].map(({ id }) => id);
  const free = fresh.length ? Object.entries(shelved()).filter(([id]) => !taken.includes(id)) : [];
  for (const holder of fresh) {
    met.add(holder);
    const place = free.findLastIndex(([, { name }]) => name === nameOf(holder));
    if (place >= 0) resume(holder, ...free.splice(place, 1));
  }
}

document.addEventListener("input", ({ target }) => holderOf(target).matches(HOLDERS) && keep(holderOf(target)));
document.addEventListener("reset", ({ target }) => forget(target));
document.addEventListener("stakeout:drawn", ({ target }) => review(target));
// Another tab has taken up a draft that is still open here.
addEventListener("storage", ({ key }) => {
  for (const [holder, draft] of key === SHELF ? inUse : []) {
    if (holder.isConnected && draft.shelved && !(draft.id in shelved())) keep(holder);
  }
});
addEventListener("DOMContentLoaded", () => review(document));
