// The forecast page: follows a forecast while it runs, starts another when the mooks are stepped, and asks for a balance.

import { commandOf, morph, post, send, whileBusy } from "./stakeout.js";

const POLL = 200;
let timer = null;
let asked = 0;

async function follow() {
  clearTimeout(timer);
  const target = document.querySelector("[data-forecast-of]");
  if (!target) return;
  const mine = ++asked;
  const reply = await post("fragments/forecast-outcome", { encounter: target.dataset.forecastOf });
  if (mine !== asked) return;
  if (reply.html) morph(target, reply.html);
  if (target.querySelector("progress, [data-weighing]")) timer = setTimeout(follow, reply.ok ? POLL : 8 * POLL);
}

async function showBalance() {
  await follow();
  document.querySelector("[data-id=balance]")?.scrollIntoView({ block: "center" });
}

document.addEventListener("click", ({ target }) => {
  const balance = target.closest("[data-balance]");
  if (balance) send({ ...commandOf(balance.form), ...JSON.parse(balance.dataset.balance) }, "forecast/balance").then(showBalance);
  const button = target.closest("[data-mooks-step]");
  if (!button) return;
  const field = button.form.elements.mooks;
  field.value = Math.max(0, Math.min(Number(field.max), Number(field.value) + Number(button.dataset.mooksStep)));
  button.form.requestSubmit();
});
for (const type of ["stakeout:sent", "stakeout:changed"]) document.addEventListener(type, () => whileBusy(follow));
whileBusy(follow);
