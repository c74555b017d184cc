// Exchange the tokens in a link for cookies and go to the seat; with none, offer the seats joined before.

import { post, recall, remember } from "./stakeout.js";

const message = document.getElementById("door-message");

async function enter() {
  const tokens = location.hash.slice(1).split("+").filter(Boolean);
  if (!tokens.length) return;
  history.replaceState(null, "", location.pathname);
  let reply;
  for (const token of tokens) reply = await post("/join", { token }, { retry: true });
  if (reply.ok) return location.replace(reply.result.go);
  message.textContent = reply.error.message;
  message.className = "problem";
}

const seats = recall("seats", {});
if (message.dataset.refused !== undefined) delete seats[location.pathname.replace(/[^/]*$/, "")];
remember("seats", seats);
for (const [href, textContent] of Object.entries(seats)) {
  document.getElementById("door-seats").append(Object.assign(document.createElement("a"), { href, textContent, className: "button" }));
}
addEventListener("hashchange", enter);
enter();

// A seat can come back, as when a retired agent is restored.
if (message.dataset.refused !== undefined && location.pathname.startsWith("/s/")) {
  const knock = async () => !document.hidden && (await fetch(location.href).catch(() => null))?.ok && location.reload();
  setInterval(knock, 2000);
}
