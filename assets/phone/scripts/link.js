// The connection to the table. It finds its way back by itself after a locked screen or lost Wi-Fi.

import { recall, remember } from "./device.js";

const SILENCE = 7000; // milliseconds without a ping, after which a connection is taken for dead
const LOST = { ok: false, reason: "The table is out of reach.", offers: [], refusal: "", preview: "", groups: [] };

const questions = new Map();
let handlers = {};
let socket = null;
let code = null;
let token = null;
let heard = 0;
let asked = 0;
let failures = 0;
let retry = 0;

/** `listeners` has a function for each type of message, and `lost` and `found` for the connection itself. */
export function listen(listeners) {
  handlers = listeners;
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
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
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify({ type, ...fields }));
  return open;
}

/** Send a message and wait for its answer. Nothing is sent twice: a lost move is made again by hand. */
export function ask(type, fields) {
  const id = ++asked;
  return new Promise((resolve) => (send(type, { id, ...fields }) ? questions.set(id, resolve) : resolve(LOST)));
}

function connect() {
  hangUp();
  heard = performance.now();
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => send("hello", token ? { code, token } : { code });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = drop;
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  for (const resolve of questions.values()) resolve(LOST);
  questions.clear();
}

function drop() {
  hangUp();
  handlers.lost();
  retry = setTimeout(connect, Math.min(3000, 250 * 2 ** failures++));
}

function check() {
  if (socket && !document.hidden && performance.now() - heard > SILENCE) drop();
}

function receive(message) {
  heard = performance.now();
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
  history.replaceState(null, "", `/${encodeURIComponent(code)}`);
  handlers.found();
}
