// Shortcuts (data-shortcut), filtering by typing (data-filter), and arrow keys in a grid (data-grid).

import { unfold } from "./long_lists.js";

const typing = (element) => element.matches("textarea, select, input:not([type=radio], [type=checkbox])");
const visible = (element) => element.getClientRects().length > 0 && !element.disabled;

function shortcut(event) {
  const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (event.shiftKey && /^[a-z]$/i.test(event.key) ? "shift+" : "");
  const name = key + event.key.toLowerCase();
  const scope = document.querySelector("dialog[open]") ?? document;
  const target = [...scope.querySelectorAll("[data-shortcut]")].find(
    (element) => element.dataset.shortcut.split(" ").includes(name) && (visible(element) || element.closest("[popover]")),
  );
  if (!target) return;
  event.preventDefault();
  if (typing(target)) target.focus();
  else target.click();
}

function stepInGrid(event) {
  const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const stops = (holder) => [...holder.querySelectorAll("input, button")].filter(visible);
  const cell = event.target.closest("td, th");
  const rows = [...cell.closest("table").rows].filter((row) => stops(row).length);
  let next;
  if (across) {
    const inRow = stops(cell.parentElement);
    next = inRow[inRow.indexOf(event.target) + across];
  } else {
    const below = rows[rows.indexOf(cell.parentElement) + down]?.cells[cell.cellIndex];
    next = below && (stops(below)[stops(cell).indexOf(event.target)] ?? stops(below)[0]);
  }
  event.preventDefault();
  next?.focus();
  next?.select?.();
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.defaultPrevented || event.altKey || !event.key) return;
  if (event.key.startsWith("Arrow") && target.closest("[data-grid] :is(td, th)")) stepInGrid(event);
  else if (event.key === "Escape" && target.matches("input[data-command]")) {
    target.value = target.defaultValue;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (["Enter", " "].includes(event.key) && target.matches("[role=button]:not(button)")) {
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (!typing(target) && !event.repeat) shortcut(event);
});

document.addEventListener("focusin", ({ target }) => target.matches("[data-grid] input") && target.select());

const MOST_UNFOLDED = 40;
const BARE = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss" };
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "").replace(/[łøđıß]/g, (letter) => BARE[letter]);
const near = (field) => field.dataset.filter === "near";
const holdersOf = (field) => (near(field) ? [field.closest("[data-filtered]")] : document.querySelectorAll(field.dataset.filter));
const matches = (item, field) => plain(item.dataset.match || item.textContent).includes(plain(field.value));

/** What is ticked stays in view, since it will be sent. */
function filter(field) {
  const wanted = plain(field.value);
  for (const holder of holdersOf(field)) {
    if (wanted) for (const rest of holder.querySelectorAll("[data-rest]")) unfold(rest, (name) => plain(name).includes(wanted), MOST_UNFOLDED);
    holder.classList.toggle("filtering", wanted !== "");
    for (const item of holder.querySelectorAll("[data-match]")) item.hidden = !matches(item, field) && !item.querySelector("input:checked");
    for (const group of holder.querySelectorAll("[data-match-group]")) {
      group.hidden = wanted !== "" && !group.querySelector("[data-match]:not([hidden])");
    }
  }
}

const firstMatch = (field) => [...holdersOf(field)[0].querySelectorAll("[data-match]")].find((item) => matches(item, field));

/** A list shows only one of its options, so the filter turns it to the first that matches. */
function turnList(field) {
  const option = field.value && firstMatch(field);
  if (!option?.matches?.("option") || option.selected) return;
  option.selected = true;
  for (const type of ["input", "change"]) option.closest("select").dispatchEvent(new Event(type, { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.filter) return;
  filter(target);
  if (near(target)) turnList(target);
});

// Enter in a picker's filter takes the first match, and clears the filter for the next.
document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !field.dataset.filter || !near(field) || !field.value) return;
  event.preventDefault();
  const match = firstMatch(field);
  if (!match) return;
  field.value = "";
  match.querySelector("input:not(:checked)")?.click();
  filter(field);
});

document.addEventListener("stakeout:drawn", () => {
  for (const field of document.querySelectorAll("[data-filter]")) if (field.value) filter(field);
});
