// Working on the team's board: looking around, moving pins and tying strings, by touch, mouse or keyboard.

import { notify, openDialog, send } from "./stakeout.js";

const [WIDTH, HEIGHT] = [4000, 3000];
const SLACK = 6;
const LEGIBLE = 0.55;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const wall = () => document.querySelector("[data-wall]");
const byId = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
const numbers = (text) => text.split(" ").map(Number);
const pinAt = (element) => element?.closest?.(".pin") ?? byId(element?.closest?.(".tack")?.id.replace("-tack", ""));

// Where this screen is looking. Until someone here has touched the board, it keeps everything in view.
let camera = { x: WIDTH / 2, y: HEIGHT / 2, scale: 1 };
let steered = false;

function aim({ x = camera.x, y = camera.y, scale = camera.scale } = {}) {
  camera = { x: clamp(x, 0, WIDTH), y: clamp(y, 0, HEIGHT), scale: clamp(scale, 0.08, 2.5) };
  const { width, height } = wall().getBoundingClientRect();
  const [across, down] = [width / camera.scale, height / camera.scale];
  wall().setAttribute("viewBox", `${camera.x - across / 2} ${camera.y - down / 2} ${across} ${down}`);
}

function showAll(least = 0) {
  const spots = [...wall().querySelectorAll(".pin")].map((pin) => spotOf(pin.id));
  if (!spots.length) return aim();
  const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
  const [left, right, top, foot] = [Math.min(...xs) - 110, Math.max(...xs) + 110, Math.min(...ys) - 50, Math.max(...ys) + 220];
  const { width, height } = wall().getBoundingClientRect();
  aim({ x: (left + right) / 2, y: (top + foot) / 2, scale: clamp(Math.min(width / (right - left), height / (foot - top)), least, 1.2) });
}

function onBoard({ clientX, clientY }) {
  const box = wall().getBoundingClientRect();
  return [camera.x + (clientX - box.x - box.width / 2) / camera.scale, camera.y + (clientY - box.y - box.height / 2) / camera.scale];
}

/** Zoom, and look so that this spot of the board lies under the pointer. */
function keepUnder(pointer, spot, scale = camera.scale) {
  aim({ scale });
  const now = onBoard(pointer);
  aim({ x: camera.x + spot[0] - now[0], y: camera.y + spot[1] - now[1] });
}

function bringIntoView(element) {
  const [box, view] = [element, wall()].map((each) => each.getBoundingClientRect());
  const beyond = (low, high) => Math.min(0, box[low] - view[low] - 16) || Math.max(0, box[high] - view[high] + 16);
  aim({ x: camera.x + beyond("left", "right") / camera.scale, y: camera.y + beyond("top", "bottom") / camera.scale });
}

// A pin in hand is drawn where the hand has it, whatever the table says, until the table has answered.
const inHand = new Map();
const spotOf = (id) => inHand.get(id) ?? numbers(byId(id).dataset.at);

/** The same curve as in web/wall.py. */
function drawPin(id) {
  if (!byId(id)) return;
  for (const each of [id, `${id}-tack`]) byId(each).setAttribute("transform", `translate(${spotOf(id).join(" ")})`);
  for (const string of wall().querySelectorAll(`[data-ends~="${id}"]`)) {
    const [[x1, y1], [x2, y2]] = string.dataset.ends.split(" ").map(spotOf);
    const [sag, along] = numbers(string.dataset.curve);
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2 + sag * Math.abs(x2 - x1)];
    const between = (from, via, to) => (1 - along) ** 2 * from + 2 * along * (1 - along) * via + along ** 2 * to;
    for (const path of string.children) path.setAttribute("d", `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`);
    byId(`${string.id}-tag`).setAttribute("transform", `translate(${between(x1, x, x2)} ${between(y1, y, y2)})`);
  }
}

function hold(id, x, y) {
  inHand.set(id, [clamp(Math.round(x), 0, WIDTH), clamp(Math.round(y), 0, HEIGHT)]);
  drawPin(id);
}

function letGo(id) {
  inHand.delete(id);
  drawPin(id);
}

let moves = Promise.resolve();
function putDown(id) {
  const spot = inHand.get(id);
  if (!spot) return;
  const move = async () => {
    await send({ do: "board.move", pin: id, x: spot[0], y: spot[1] });
    if (inHand.get(id) === spot) letGo(id);
  };
  moves = moves.then(move, move);
}

// Tying: null, or "" while the first end is still to be picked, or that pin's id.
let tying = null;

function tieFrom(id) {
  tying = id;
  document.querySelector("[data-tie]")?.setAttribute("aria-pressed", id !== null);
  document.querySelector(".next-end")?.replaceChildren(id === null ? "" : id ? "Now pick the other end." : "Pick the pin where the string starts.");
  refresh();
}

function pickEnd(pin) {
  if (!tying) return tieFrom(pin.id);
  if (pin.id !== tying) openDialog("string", { pin: tying, to: pin.id });
  tieFrom(null);
}

let watched = null;

function refresh() {
  if (wall() !== watched) {
    watched = wall();
    watched?.addEventListener("wheel", zoomByWheel, { passive: false });
    if (watched) new ResizeObserver(refresh).observe(watched.parentElement);
  }
  if (!watched) return;
  if (tying && !byId(tying)) return tieFrom(null);
  for (const pin of wall().querySelectorAll(".pin")) pin.classList.toggle("picked", pin.id === tying);
  for (const id of inHand.keys()) drawPin(id);
  if (steered) aim();
  else showAll(LEGIBLE);
}

// One finger moves a pin, draws a string or slides the board. Two zoom.
const fingers = new Map();
let gesture = null;
let dragged = false;

function pinch() {
  const [one, other] = fingers.values();
  const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
  return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, apart };
}

function abandon() {
  if (gesture?.kind === "move") letGo(gesture.id);
  wall().querySelector(".loose-end").removeAttribute("d");
  gesture = null;
}

document.addEventListener("pointerdown", (event) => {
  dragged = false;
  if (!event.target.closest("[data-wall]") || event.button) return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, event);
  steered = true;
  abandon();
  if (fingers.size > 1) return (gesture = { kind: "zoom", spot: onBoard(pinch()), ratio: camera.scale / pinch().apart });
  const pin = pinAt(event.target);
  const byTheTack = event.pointerType === "mouse" && event.target.closest(".tack");
  const kind = !pin ? "slide" : tying !== null || byTheTack ? "tie" : "move";
  gesture = { kind, id: pin?.id, from: pin && spotOf(pin.id), spot: onBoard(event), start: event };
});

document.addEventListener("pointermove", (event) => {
  if (!gesture || !fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, event);
  const { kind, id, from, spot, start } = gesture;
  dragged ||= kind === "zoom" || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLACK;
  if (!dragged) return;
  const [x, y] = onBoard(event);
  if (kind === "zoom") keepUnder(pinch(), spot, gesture.ratio * pinch().apart);
  else if (kind === "slide") keepUnder(event, spot);
  else if (kind === "move") hold(id, from[0] + x - spot[0], from[1] + y - spot[1]);
  else wall().querySelector(".loose-end").setAttribute("d", `M${from.join(" ")}L${x} ${y}`);
});

document.addEventListener("pointerup", (event) => {
  if (!fingers.delete(event.pointerId) || !gesture) return;
  const { kind, id } = gesture;
  if (dragged && kind === "move") {
    gesture = null;
    return putDown(id);
  }
  abandon();
  const end = dragged && kind === "tie" && document.elementsFromPoint(event.clientX, event.clientY).map(pinAt).find(Boolean);
  if (end) {
    tying = id;
    pickEnd(end);
  }
});

document.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId) && abandon());
document.addEventListener("dragstart", (event) => event.target.closest?.("[data-wall]") && event.preventDefault());

// The end of a drag is no tap, and while a string is being tied a tap picks an end.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-wall]")) return;
  const [pin, ended] = [pinAt(event.target), dragged && event.isTrusted];
  if (!ended && (!pin || (tying === null && event.target.closest(".pin")))) return;
  event.stopImmediatePropagation();
  if (ended) return;
  if (tying === null) openDialog("pin", { pin: pin.id });
  else pickEnd(pin);
}, true);

document.addEventListener("click", ({ target }) => {
  const zoom = target.closest("[data-zoom]")?.dataset.zoom;
  if (target.closest("[data-tie]")) tieFrom(tying === null ? (pinAt(document.activeElement)?.id ?? "") : null);
  if (!zoom) return;
  steered = true;
  if (Number(zoom)) aim({ scale: camera.scale * zoom });
  else showAll();
});

function zoomByWheel(event) {
  event.preventDefault();
  steered = true;
  keepUnder(event, onBoard(event), camera.scale * Math.exp(-clamp(event.deltaY, -60, 60) / (event.ctrlKey ? 100 : 400)));
}

const resting = new Map();
document.addEventListener("keydown", async (event) => {
  if (event.key === "Escape" && tying !== null) tieFrom(null);
  if (!event.target.closest("[data-wall]") || event.altKey || event.ctrlKey || event.metaKey) return;
  const [pin, arrow] = [pinAt(event.target), ARROWS[event.key]];
  if (pin && ["Delete", "Backspace"].includes(event.key)) {
    wall().focus();
    if ((await send({ do: "board.unpin", pin: pin.id })).ok) notify("Taken down. Pin brings it back, with its strings.");
  }
  if (!arrow) return;
  event.preventDefault();
  steered = true;
  const [across, down] = arrow.map((each) => each * (event.shiftKey || !pin ? 100 : 20));
  if (!pin) return aim({ x: camera.x + across, y: camera.y + down });
  hold(pin.id, spotOf(pin.id)[0] + across, spotOf(pin.id)[1] + down);
  bringIntoView(pin);
  clearTimeout(resting.get(pin.id));
  resting.set(pin.id, setTimeout(putDown, 300, pin.id));
});

document.addEventListener("focusin", ({ target }) => target.matches("[data-wall] :focus-visible") && !fingers.size && bringIntoView(target));
document.addEventListener("stakeout:sent", ({ detail: { command, reply } }) => {
  const pin = command.do === "board.pin" && byId(reply.result.id);
  if (!pin) return;
  bringIntoView(pin);
  pin.focus({ preventScroll: true });
});
document.addEventListener("stakeout:changed", refresh);
refresh();
