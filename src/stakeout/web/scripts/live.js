// The screen's one WebSocket: redraws regions, notices when it has been cut off, and catches up.

import { morph } from "./morph.js";
import { announceNews } from "./notices.js";
import { base } from "./requests.js";

const REVOKED = 4401;
const RELOAD = 4205;
const HEARTBEAT = 20000;
const PATIENCE = 5000;
const root = document.documentElement;
const waiting = new Map();
let socket = null;
let asked = 0;
let failures = 0;
let retry = null;
let seen = document.body.dataset.seen;

function receive(event) {
  const message = JSON.parse(event.data);
  for (const [name, html] of Object.entries(message.regions ?? {})) {
    const region = document.getElementById(`region-${name}`);
    if (region) morph(region, html);
    seen = "";
  }
  if (message.regions) {
    announceNews();
    document.dispatchEvent(new CustomEvent("stakeout:changed"));
  }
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
  waiting.forEach((resume) => resume());
  // A command still under way may be about to take this screen to a new address.
  if (code === RELOAD || code === REVOKED) return setTimeout(() => location.reload(), root.hasAttribute("data-busy") ? 1500 : 0);
  root.dataset.link = "lost";
  clearTimeout(retry);
  retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
}

function connect() {
  clearTimeout(retry);
  const address = new URL(`${base}live${location.search}`, location.href.replace(/^http/, "ws"));
  const { page, screen } = document.body.dataset;
  for (const [name, value] of Object.entries({ page, screen, seen })) address.searchParams.set(name, value);
  const opening = (socket = new WebSocket(address));
  socket.onopen = caughtUp;
  socket.onmessage = receive;
  socket.onclose = (event) => lose(event.code);
  setTimeout(() => socket === opening && socket.readyState === WebSocket.CONNECTING && lose(), PATIENCE);
}

/** Resolves once the screen shows everything up to now, or is known to be cut off. */
export function caughtUp() {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve();
  const number = ++asked;
  socket.send(String(number));
  return new Promise((resolve) => {
    const timer = setTimeout(lose, PATIENCE);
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
  setInterval(check, HEARTBEAT);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", caughtUp);
}
