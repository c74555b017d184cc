// The print page's button, and the size of paper that was last chosen.

import { recall, remember } from "./stakeout.js";

const address = new URL(location.href);
const paper = address.searchParams.get("paper");
const usual = recall("paper", /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

if (paper) remember("paper", paper);
else if (usual === "letter") {
  address.searchParams.set("paper", usual);
  location.replace(address);
}

document.querySelector("[data-print]").addEventListener("click", () => print());
