// The screen's one WebSocket: redraws regions, notices when it has been cut off, and catches up.
// While it cannot open, the screen asks for the same regions over HTTP.

import { morph } from "./morph.js";
import { announceNews } from "./notices.js";
import { base } from "./requests.js";

const REVOKED = 4401;
const RELOAD = 4205;
const CROWDED_OUT = 4409;
const POLL_EVERY = 1500;
const HEARTBEAT = 20000;
const PATIENCE = 5000;
const root = document.documentElement;
const waiting = new Map();
let socket = null;
let asked = 0;
let failures = 0;
let retry = null;
let seen = document.body.dataset.seen;
let sent = {};
let polled = {};
let polling = Promise.resolve();
let pollsUnderWay = 0;

function draw(regions) {
  for (const [name, html] of Object.entries(regions)) {
    const region = document.getElementById(`region-${name}`);
    if (region) morph(region, html);
    seen = "";
  }
  announceNews();
  document.dispatchEvent(new CustomEvent("stakeout:changed"));
}

// A command still under way may be about to take this screen to a new address.
const reload = () => setTimeout(() => location.reload(), root.hasAttribute("data-busy") ? 1500 : 0);
const isOpen = () => socket?.readyState === WebSocket.OPEN;

function addressOf(route, more) {
  const address = new URL(`${base}${route}${location.search}`, location.href);
  const { page, screen } = document.body.dataset;
  for (const [name, value] of Object.entries({ page, screen, ...more })) address.searchParams.set(name, value);
  return address;
}

async function ask() {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(polled) };
  const response = await fetch(addressOf("regions"), { ...request, signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (isOpen()) return;
  if (response?.status === 401 || reply?.reload) return reload();
  if (reply?.ok) polled = reply.shown;
  if (reply?.ok && Object.keys(reply.regions).length) draw(reply.regions);
  root.dataset.link = reply?.ok ? "polled" : "lost";
}

/** One at a time, so that an older answer is never drawn over a newer. */
function poll() {
  pollsUnderWay += 1;
  return (polling = polling.then(ask, ask).finally(() => (pollsUnderWay -= 1)));
}

/** A region's HTML. It comes whole, or as a difference from what this socket last sent: see difference.py. */
function assembled(name, told) {
  if (typeof told === "string") return (sent[name] = told);
  const letters = Array.from(sent[name]);
  const runs = told.map((run) => (typeof run === "string" ? run : letters.slice(run[0], run[0] + run[1]).join("")));
  return (sent[name] = runs.join(""));
}

function receive(event) {
  const message = JSON.parse(event.data);
  polled = {};
  if (message.shown) sent = message.shown;
  if (message.regions) draw(Object.fromEntries(Object.entries(message.regions).map(([name, told]) => [name, assembled(name, told)])));
  if (message.synced) {
    root.dataset.link = "live";
    failures = 0;
    for (const [number, resume] of waiting) if (number <= Number(message.synced)) resume();
  }
}

function lose(code) {
  if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  socket?.close();
  socket = null;
  const cutShort = [...waiting.values()];
  const resumeAll = () => cutShort.forEach((resume) => resume());
  if (code === RELOAD || code === REVOKED) {
    resumeAll();
    return reload();
  }
  if (root.dataset.link !== "polled") root.dataset.link = "lost";
  if (cutShort.length || !pollsUnderWay) poll().finally(resumeAll);
  clearTimeout(retry);
  // A screen that made way for a newer one does not push back in until it is next looked at.
  if (code !== CROWDED_OUT) retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
}

function connect() {
  clearTimeout(retry);
  const opening = (socket = new WebSocket(addressOf("live", { seen }).href.replace(/^http/, "ws")));
  socket.onopen = caughtUp;
  socket.onmessage = receive;
  socket.onclose = (event) => lose(event.code);
  setTimeout(() => socket === opening && socket.readyState === WebSocket.CONNECTING && lose(), PATIENCE);
}

/** Resolves once the screen shows everything up to now, or is known to be cut off. */
export function caughtUp() {
  if (!isOpen()) return document.body.dataset.page ? poll() : Promise.resolve();
  const number = ++asked;
  socket.send(String(number));
  return new Promise((resolve) => {
    const asking = socket;
    const timer = setTimeout(() => socket === asking && lose(), PATIENCE);
    waiting.set(number, () => {
      clearTimeout(timer);
      waiting.delete(number);
      resolve();
    });
  });
}

/** Change this page's query string and redraw the regions that read it, without loading the page again. */
export function setParams(params) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value === null || value === "") address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  history.replaceState(null, "", address);
  if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  socket?.close();
  waiting.forEach((resume) => resume());
  root.dataset.link = "opening";
  connect();
}

if (document.body.dataset.page) {
  const check = () => !document.hidden && (socket ? caughtUp() : connect());
  connect();
  setInterval(() => !document.hidden && isOpen() && caughtUp(), HEARTBEAT);
  setInterval(() => !document.hidden && !isOpen() && !pollsUnderWay && poll(), POLL_EVERY);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", caughtUp);
}
