// The home page has no socket. It fetches itself again after each change, and on coming back into view.

import { morph, whileBusy } from "./stakeout.js";

function refresh() {
  return whileBusy(async () => {
    const response = await fetch(location.pathname).catch(() => null);
    if (!response?.ok) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    morph(document.getElementById("campaigns"), page.getElementById("campaigns").innerHTML);
  });
}

document.addEventListener("stakeout:sent", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
