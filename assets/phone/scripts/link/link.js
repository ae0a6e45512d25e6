// The connection to the table. It finds its way back by itself after a locked screen or lost Wi-Fi.

import { quietly, recall, remember } from "./device.js";
import { polling, socket } from "./wires.js";

const SILENCE = 7000; // milliseconds without a ping, after which a connection is taken for dead
const OPENING = 3000; // for a first word
const NAP = 1500; // the same for a page that has just woken, whose socket may be dead without saying so
const LOST = { ok: false, reason: "The table is out of reach.", offers: [], refusal: "", preview: "", groups: [] };

const questions = new Map();
let handlers = {};
let wire = null;
let way = socket;
let answered = false; // whether this wire has carried anything
let code = null;
let token = null;
let heard = 0;
let asked = 0;
let failures = 0;
let retry = 0;

/** `listeners` has a function for each type of message, and `lost` and `found` for the connection itself. */
export function listen(listeners) {
  handlers = listeners;
  const woken = () => code && !document.hidden && performance.now() - heard > NAP && connect();
  setInterval(check, 500);
  document.addEventListener("visibilitychange", woken);
  addEventListener("pageshow", woken);
  addEventListener("online", () => code && connect());
}

export function join(room) {
  code = room;
  token = recall("room") === room ? recall("token") : null;
  connect();
}

export function leave() {
  code = null;
  hangUp();
}

export function send(type, fields = {}) {
  return Boolean(wire?.send(JSON.stringify({ type, ...fields })));
}

/** Send a message and wait for its answer. Nothing is sent twice: a lost move is made again by hand. */
export function ask(type, fields) {
  const id = ++asked;
  return new Promise((resolve) => (send(type, { id, ...fields }) ? questions.set(id, resolve) : resolve(LOST)));
}

function connect() {
  hangUp();
  heard = performance.now();
  answered = false;
  try {
    wire = way({ opened: () => send("hello", token ? { code, token } : { code }), heard: receive, closed: drop });
  } catch {
    drop();
  }
}

function hangUp() {
  clearTimeout(retry);
  wire?.close();
  wire = null;
  for (const resolve of questions.values()) resolve(LOST);
  questions.clear();
}

/** A way that brought nothing gives place to the other. */
function drop() {
  hangUp();
  if (!answered) way = way === socket ? polling : socket;
  if (answered || failures) handlers.lost();
  retry = setTimeout(connect, Math.min(3000, 250 * 2 ** failures++));
}

function check() {
  if (wire && !document.hidden && performance.now() - heard > (answered ? SILENCE : OPENING)) drop();
}

function receive(message) {
  heard = performance.now();
  answered = true;
  if (message.type === "ping") {
    send("pong", { n: message.n, at: heard });
  } else if (questions.has(message.id)) {
    questions.get(message.id)(message);
    questions.delete(message.id);
  } else {
    if (message.type === "denied") leave();
    if (message.type === "seated" || message.type === "seats") keep(message.token ?? null);
    handlers[message.type]?.(message);
  }
}

function keep(granted) {
  token = granted;
  failures = 0;
  remember("room", code);
  remember("token", token);
  quietly(() => history.replaceState(history.state, "", `/${encodeURIComponent(code)}`));
  handlers.found();
}
