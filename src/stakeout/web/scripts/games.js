// The page that makes a game. The table checks the form after each change, and draws it again.

import { commandOf, forget, morph, notify, post, send, whileBusy } from "./stakeout.js";

const form = document.getElementById("game");
const [pasted, chosen] = ["pasted", "chosen"].map((id) => document.getElementById(id));
let latest = 0;
let unsaved = false;

function wearItsLook() {
  const { style, tint } = form.firstElementChild.dataset;
  const page = document.documentElement.dataset;
  page.look = style;
  if (tint === "usual") delete page.accent;
  else page.accent = tint;
}

async function draw(route, body, { afresh = false } = {}) {
  const mine = ++latest;
  const reply = await post(route, body);
  if (!reply.ok) return notify(reply.error.message, "refusal");
  if (mine !== latest) return;
  unsaved = true;
  form.querySelectorAll("textarea").forEach(forget);
  if (afresh) form.replaceChildren();
  morph(form, reply.html);
  wearItsLook();
  return true;
}

async function bringIn(text) {
  if (!(await draw("game/paste", { form: commandOf(form), text }, { afresh: true }))) return;
  pasted.value = "";
  forget(pasted);
  document.getElementById("bring").open = false;
}

form.addEventListener("change", () => whileBusy(() => draw("game/check", commandOf(form))));
document.getElementById("use-pasted").addEventListener("click", () => whileBusy(() => bringIn(pasted.value)));
document.getElementById("choose").addEventListener("click", () => chosen.click());

chosen.addEventListener("change", () =>
  whileBusy(async () => {
    const reply = await post("game/text", chosen.files[0]);
    chosen.value = "";
    await (reply.ok ? bringIn(reply.text) : notify(reply.error.message, "refusal"));
  }),
);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.inert) return;
  whileBusy(async () => {
    form.inert = true;
    const reply = await send(commandOf(form), "game/save");
    form.inert = reply.ok;
    if (!reply.ok) return;
    latest += 1;
    unsaved = false;
    form.querySelectorAll("textarea").forEach(forget);
    await new Promise(() => location.assign(reply.result.go));
  });
});

// Enter in a field finishes that field, and not the whole game.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  event.target.dispatchEvent(new Event("change", { bubbles: true }));
});

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
wearItsLook();
