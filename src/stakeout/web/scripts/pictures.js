// Uploading a handout's picture or a portrait.

import { notify, post, send, whileBusy } from "./stakeout.js";

document.addEventListener("change", ({ target }) => {
  const holder = target.closest(".picture-field");
  if (!holder || !target.files[0]) return;
  const save = target.form.querySelector("button.primary");
  whileBusy(async () => {
    save.disabled = true;
    const reply = await post(holder.dataset.upload, target.files[0]);
    save.disabled = false;
    if (reply.ok) return show(holder, reply.result.image);
    target.value = "";
    notify(reply.error.message, "refusal");
  });
});

function show(holder, digest) {
  const field = holder.querySelector("[data-picture]");
  field.value = digest;
  if (!digest) holder.querySelector("[type=file]").value = "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function drawPictures() {
  for (const holder of document.querySelectorAll(".picture-field")) {
    const { value, dataset } = holder.querySelector("[data-picture]");
    holder.querySelector("figure").hidden = !value;
    if (value) holder.querySelector("img").src = dataset.picture + value;
  }
}

for (const type of ["input", "stakeout:drawn"]) document.addEventListener(type, drawPictures);
document.addEventListener("click", ({ target }) => target.matches("[data-no-picture]") && show(target.closest(".picture-field"), ""));

document.addEventListener("change", ({ target }) => {
  const who = target.dataset.portraitOf;
  if (!who || !target.files[0]) return;
  whileBusy(async () => {
    const reply = await post("portraits", target.files[0]);
    target.value = "";
    if (reply.ok) await send({ do: "character.edit", who, portrait: reply.result.image });
    else notify(reply.error.message, "refusal");
  });
});
