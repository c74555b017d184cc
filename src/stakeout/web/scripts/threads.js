// In a crowded Conspyramid, lines run behind the nodes. Those of the node in hand are traced again on top.

function trace(stone) {
  const svg = document.querySelector('[data-pyramid="node"]');
  const name = (stone ?? svg?.querySelector(".chosen"))?.dataset.name;
  const traced = svg?.querySelector(".traced");
  if (!traced) return;
  const threads = [...svg.querySelectorAll(".threads > *")].filter(({ dataset }) => [dataset.source, dataset.target].includes(name));
  const ends = new Set(threads.flatMap(({ dataset }) => [dataset.source, dataset.target]));
  const kin = [...svg.querySelectorAll(".stone")].filter(({ dataset }) => dataset.name !== name && ends.has(dataset.name));
  traced.replaceChildren(...threads.map((thread) => thread.cloneNode()), ...kin.map(outline));
}

function outline(stone) {
  const rect = stone.querySelector("rect").cloneNode();
  rect.setAttribute("transform", stone.getAttribute("transform"));
  return rect;
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => event.buttons || trace(event.target.closest?.("[data-pyramid] .stone")));
}
document.addEventListener("stakeout:changed", () => trace(document.querySelector("[data-pyramid] .stone:focus")));
trace();
