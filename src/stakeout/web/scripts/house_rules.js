// Loading a file of house rules.

import { caughtUp, notify, post, whileBusy } from "./stakeout.js";

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-choose-rules]")) document.getElementById("rules-file").click();
});

document.addEventListener("change", ({ target }) => {
  if (target.id !== "rules-file" || !target.files.length) return;
  whileBusy(async () => {
    const [file] = target.files;
    const reply = await post("house-rules/file", file);
    target.value = "";
    if (!reply.ok) return notify(reply.error.message, "refusal");
    await caughtUp();
    notify(`The house rules are now those of ${file.name}. Undo brings back the old ones.`);
  });
});
