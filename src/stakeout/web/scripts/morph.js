// Make an element's content match new HTML, leaving alone the focus, the scroll, what is open and what is typed.

import { unfoldLike } from "./long_lists.js";

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const get = (name) => node.getAttribute(name) ?? "";
  const id = get("id") || get("data-id");
  if (id) return `${node.nodeName}#${id}`;
  // A form or a field is never reused for a different command, so a choice cannot land on another roll.
  if (node.matches("form")) return `FORM ${get("data-command")}`;
  if (node.matches("[type=radio], [type=checkbox]")) return `CHOICE ${get("name")} ${get("value")}`;
  if (node.matches("input, select, textarea")) return `${node.nodeName} ${get("name")} ${get("data-command")}`;
  return `${node.nodeName}.${node.classList[0] ?? ""}`;
}

function copyAttributes(old, fresh) {
  const theirs = (name) => name === "aria-busy" || (name === "open" && old.matches("details, dialog"));
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !theirs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !theirs(name)) old.setAttribute(name, value);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  const typed = old.matches("textarea, input:not([type=radio], [type=checkbox], [type=file], [type=hidden])");
  const untouched = typed && old.value === old.defaultValue;
  const picked = old.matches("select") && !old.selectedOptions[0]?.defaultSelected && old.selectedIndex > 0 && old.value;
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
  if (untouched && old.value !== old.defaultValue) old.value = old.defaultValue;
  if (picked && [...old.options].some((option) => option.value === picked)) old.value = picked;
}

// What a script has marked data-added stays where it is, for that script to take away.
const added = (node) => node?.hasAttribute?.("data-added");

function morphChildren(parent, source) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (added(child)) continue;
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  const pairs = [...source.childNodes].map((fresh) => [spare.get(keyOf(fresh))?.shift(), fresh]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let cursor = parent.firstChild;
  for (const [old, fresh] of pairs) {
    while (added(cursor)) cursor = cursor.nextSibling;
    // Moving an element drops its focus and scroll, so text gives way to it.
    if (old?.nodeType === Node.ELEMENT_NODE) {
      while (cursor !== old && (cursor.nodeType !== Node.ELEMENT_NODE || added(cursor))) cursor = cursor.nextSibling;
    }
    if (old && old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? fresh, cursor);
    if (old) morphNode(old, fresh);
  }
}

export function morph(element, html) {
  const focused = document.activeElement;
  const template = document.createElement("template");
  template.innerHTML = html;
  if (!element.closest("dialog")) for (const eager of template.content.querySelectorAll("[autofocus]")) eager.autofocus = false;
  unfoldLike(element, template.content);
  morphChildren(element, template.content);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
  element.dispatchEvent(new CustomEvent("stakeout:drawn", { bubbles: true }));
}
