// A player's frame: the layout that suits the window, the way to whatever is asked of them, and their own roll.

import { recall, remember } from "./remembered.js";
import { base } from "./requests.js";

const { body } = document;
const now = document.getElementById("now");
const summons = document.getElementById("summons");
const laptop = matchMedia("(min-width: 1100px)");
const result = () => now.querySelector(".my-roll");
const isDrawer = () => !laptop.matches && now.querySelector("[data-close-now]");
const unseen = new Set();
let known = new Set(keys());
let wanted = null;

// A phone is never sent the board and the log with its sheet, so the wide layout is a page of its own.
function suitTheWindow() {
  const [here, there] = laptop.matches ? ["sheet", "table"] : ["table", "sheet"];
  if (body.dataset.page === here && !document.querySelector("dialog[open]")) location.replace(`${base}${there}`);
}

function keys() {
  return [...now.querySelectorAll("[data-buzz]")].map((element) => element.dataset.announce);
}

function isInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 60 && top < innerHeight - 60;
}

// A live update never scrolls the page, so something urgent that is out of view gets a button that leads to it.
// News, which is marked "once", has one only until it has been seen.
function look() {
  const urgent = [...now.querySelectorAll("[data-buzz]")];
  const asked = urgent.filter((element) => element.dataset.buzz !== "once");
  for (const element of urgent.filter(isInView)) unseen.delete(element.dataset.announce);
  const news = urgent.filter((element) => element.dataset.buzz === "once" && unseen.has(element.dataset.announce));
  wanted = [...(asked.some(isInView) ? [] : asked), ...news][0];
  summons.hidden = !wanted;
  if (wanted) summons.textContent = `↑ ${wanted.dataset.summons ?? wanted.textContent.trim()}`;
}

function show(element) {
  if (isDrawer()) body.classList.add("now-open");
  const card = element.closest("section") ?? element;
  card.scrollIntoView({ block: card.matches(".brief") ? "start" : "nearest" });
  look();
}

function close() {
  body.classList.remove("now-open");
  look();
}

function keepAway() {
  if (result()) result().hidden = recall("put away", "") === base + result().dataset.id;
}

document.addEventListener("stakeout:changed", () => {
  keepAway();
  const fresh = keys().filter((key) => !known.has(key));
  known = new Set(keys());
  fresh.forEach((key) => unseen.add(key));
  look();
});

// A player is taken to a result only when their own press brought it.
let atThePress = null;
for (const type of ["click", "submit"]) document.addEventListener(type, () => (atThePress = result()?.dataset.id), true);
document.addEventListener("stakeout:sent", () => result() && result().dataset.id !== atThePress && show(result()));

document.addEventListener("click", ({ target }) => {
  if (target === summons && wanted) {
    show(wanted);
    if (isDrawer()) now.querySelector("[data-close-now]").focus({ preventScroll: true });
  } else if (target.closest("[data-close-now]")) close();
  else if (target.closest("[data-put-away]")) {
    remember("put away", base + result().dataset.id);
    keepAway();
    close();
  }
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && close());
addEventListener("scroll", look, { passive: true, capture: true });
const explain = document.getElementById("explain");
if (explain) explain.checked = recall("explain", false);
explain?.addEventListener("change", () => remember("explain", explain.checked));
laptop.addEventListener("change", suitTheWindow);
suitTheWindow();
keepAway();
look();
