// The way in: the room code, a name and a seat.

import { recall, remember } from "./device.js";
import { $, make, sync, write } from "./dom.js";
import { join, send } from "./link.js";

let chosen = null;

function show(step, welcome, trouble = "") {
  $("door").hidden = false;
  $("table").hidden = $("sheet").hidden = true;
  for (const id of ["knock", "sit", "waiting"]) $(id).hidden = id !== step;
  write($("welcome"), welcome);
  write($("trouble"), trouble);
}

export function askCode(trouble) {
  show("knock", "Type the code that the table shows.", trouble);
}

export function wait(text) {
  show("waiting", "Your phone holds your cards.");
  write($("patience"), text);
}

/** Where the seats have names, one's own name leads to one's own seat, and any other must be pointed at. */
export function offerSeats(message) {
  const { seats, naming, asking } = message;
  const open = (chair) => chair.free || (chair.held && !naming);
  if (!seats.some((chair) => chair.seat === chosen && open(chair))) chosen = null;
  const typed = $("name").value.trim().toLowerCase();
  const own = seats.find((chair) => (chair.free || chair.held) && chair.name.toLowerCase() === typed);
  const meant = asking ?? chosen ?? own?.seat ?? (naming ? seats.find(open)?.seat : undefined);
  const advice = !naming ? "Tap your own name." : seats.some(open) ? "" : "Every seat is taken. The host can free one.";
  const waits = asking === null ? "" : "Somebody must say yes at the big screen.";
  show("sit", message.title, message.reason || waits || (meant === undefined ? advice : ""));
  $("take").disabled = meant === undefined || asking !== null;
  $("name").oninput = () => offerSeats({ ...message, reason: "" });
  const chairs = seats.map((each) => ({ ...each, key: String(each.seat) }));
  sync($("chairs"), chairs, () => Object.assign(make("button"), { type: "button" }), (button, chair) => {
    write(button, chair.free && naming ? `Seat ${chair.seat + 1}` : chair.name);
    button.disabled = !open(chair) || asking !== null;
    button.setAttribute("aria-pressed", chair.seat === meant);
    button.onclick = () => {
      chosen = chair.seat;
      if (!naming && !typed) $("name").value = chair.name;
      offerSeats({ ...message, reason: "" });
    };
  });
}

function knock() {
  wait("Finding the table…");
  join($("code").value.replace(/\s/g, "").toUpperCase());
}

export function openDoor() {
  $("name").value = recall("name") ?? "";
  $("code").value = location.pathname.replaceAll("/", "");
  $("knock").onsubmit = (event) => {
    event.preventDefault();
    knock();
  };
  $("sit").onsubmit = (event) => {
    event.preventDefault();
    const name = $("name").value.trim();
    remember("name", name);
    send("sit", chosen === null ? { name } : { name, seat: chosen });
    chosen = null;
  };
  if ($("code").value) knock();
  else askCode();
}
