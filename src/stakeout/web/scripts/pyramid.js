// Editing either pyramid directly: dragging a stone or a line from it, and the same by keyboard.

import { openDialog, send, setParams } from "./stakeout.js";

const DRAG_STARTS_AT = 6;
const stonesIn = (svg, level) => [...svg.querySelectorAll(level ? `.stone[data-level="${level}"]` : ".stone")];
const stoneOf = (target) => target.closest?.("[data-pyramid] .stone");
const kindOf = (stone) => stone.ownerSVGElement.dataset.pyramid;
const levelOf = (element) => Number(element.dataset.level);
const boxOf = (stone) => stone.querySelector("rect").getBoundingClientRect();
const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
const inSvg = (svg, { clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());

function move(stone, level, place) {
  const kind = kindOf(stone);
  return send({ do: `${kind}.edit`, name: stone.dataset.name, [kind === "node" ? "level" : "tier"]: level, place });
}

/** The stone and the band under the pointer. */
function beneath({ clientX, clientY }, dragged) {
  const found = document.elementsFromPoint(clientX, clientY);
  return {
    stone: found.map(stoneOf).find((stone) => stone && stone !== dragged),
    band: found.find((element) => element.matches("[data-pyramid] .band")),
  };
}

/** Counted from 1, in reading order, among the level's other stones. */
function placeAt({ clientX, clientY }, level, dragged) {
  const boxes = stonesIn(dragged.ownerSVGElement, level).filter((stone) => stone !== dragged).map(boxOf);
  const y = Math.min(Math.max(clientY, boxes[0]?.top), boxes.at(-1)?.bottom);
  return 1 + boxes.filter((box) => box.bottom + 8 < y || (box.top - 8 <= y && centreOf(box).x < clientX)).length;
}

function drop({ stone, link }, event) {
  const { stone: other, band } = beneath(event, stone);
  if (link) {
    if (!other) return;
    const [from, to] = link === "command" && levelOf(other) < levelOf(stone) ? [other, stone] : [stone, other];
    send({ do: "node.link", name: from.dataset.name, to: to.dataset.name, kind: link });
  } else if (other && kindOf(stone) === "response") {
    send({ do: "response.swap", name: stone.dataset.name, other: other.dataset.name });
  } else if (band) {
    move(stone, levelOf(band), placeAt(event, levelOf(band), stone));
  }
}

let drag = null;

function letGo() {
  const { svg, stone, home } = drag;
  stone.setAttribute("transform", home);
  stone.classList.remove("lifted");
  svg.querySelector(".drawn")?.removeAttribute("d");
  svg.querySelector(".aimed")?.classList.remove("aimed");
  drag = null;
}

document.addEventListener("pointerdown", (event) => {
  const stone = stoneOf(event.target);
  if (!stone || event.button) return;
  const svg = stone.ownerSVGElement;
  drag = { svg, stone, link: event.target.dataset.link, from: inSvg(svg, event), home: stone.getAttribute("transform") };
});

document.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const { svg, stone, link, from, home } = drag;
  const at = inSvg(svg, event);
  drag.moved ||= Math.hypot(at.x - from.x, at.y - from.y) > DRAG_STARTS_AT;
  if (!drag.moved) return;
  if (link) {
    svg.querySelector(".drawn").setAttribute("class", `thread drawn ${link}`);
    svg.querySelector(".drawn").setAttribute("d", `M${from.x} ${from.y}L${at.x} ${at.y}`);
  } else {
    stone.classList.add("lifted");
    stone.setAttribute("transform", `translate(${at.x - from.x} ${at.y - from.y}) ${home}`);
  }
  const { stone: other, band } = beneath(event, stone);
  svg.querySelector(".aimed")?.classList.remove("aimed");
  (link ? other : ((kindOf(stone) === "response" && other) || band))?.classList.add("aimed");
});

document.addEventListener("pointerup", (event) => {
  if (!drag) return;
  const ended = drag;
  letGo();
  if (ended.moved) drop(ended, event);
});
document.addEventListener("pointercancel", () => drag && letGo());

/** Open a stone beside the pyramid, and go to one of its fields. */
function edit(stone, fieldId) {
  const enter = () => {
    const field = document.querySelector(`.inspector[data-id="${CSS.escape(stone.dataset.id)}"] #${fieldId}`);
    field?.focus();
    field?.select?.();
  };
  if (stone.classList.contains("chosen")) return enter();
  document.addEventListener("stakeout:changed", enter, { once: true });
  setParams({ [kindOf(stone)]: stone.dataset.id });
}

document.addEventListener("dblclick", ({ target }) => {
  if (stoneOf(target)) edit(stoneOf(target), "stone-name");
  else if (target.matches('[data-pyramid="node"] .band')) openDialog("add-node", { level: levelOf(target) });
});

function neighbour(stone, across, up) {
  const stones = stonesIn(stone.ownerSVGElement);
  if (across) return stones[stones.indexOf(stone) + across];
  const here = centreOf(boxOf(stone));
  const away = (other) => {
    const there = centreOf(boxOf(other));
    const rise = (here.y - there.y) * up;
    return rise > 5 ? Math.round(rise / 10) * 10000 + Math.abs(there.x - here.x) : Infinity;
  };
  return stones.filter((other) => away(other) < Infinity).sort((a, b) => away(a) - away(b))[0];
}

async function nudge(stone, across, up) {
  const { id } = stone.dataset;
  const level = levelOf(stone) + up;
  const row = stonesIn(stone.ownerSVGElement, levelOf(stone));
  const place = row.indexOf(stone) + 1 + across;
  if (level < 1 || level > 6 || place < 1 || place > row.length) return;
  await move(stone, level, place);
  document.querySelector(`.stone[data-id="${CSS.escape(id)}"]`)?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && drag) return letGo();
  const stone = stoneOf(event.target);
  if (!stone || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (step && event.shiftKey) nudge(stone, ...step);
  else if (step) neighbour(stone, ...step)?.focus();
  else if (event.key === "F2") edit(stone, "stone-name");
  else if (event.key === "l") edit(stone, "stone-link");
  else if (["Delete", "Backspace"].includes(event.key)) send({ do: `${kindOf(stone)}.remove`, name: stone.dataset.name });
  else return;
  event.preventDefault();
});
