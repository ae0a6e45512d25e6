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

export function offerSeats(message) {
  const free = message.seats.filter((each) => each.free).map((each) => each.seat);
  if (!free.includes(chosen)) chosen = null;
  show("sit", message.title, message.reason || (free.length ? "" : "Every seat is taken. The host can free one."));
  $("take").disabled = !free.length;
  const chairs = message.seats.map((each) => ({ ...each, key: String(each.seat) }));
  sync($("chairs"), chairs, () => Object.assign(make("button"), { type: "button" }), (button, chair) => {
    write(button, chair.free ? `Seat ${chair.seat + 1}` : chair.name);
    button.disabled = !chair.free;
    button.setAttribute("aria-pressed", chair.seat === (chosen ?? free[0]));
    button.onclick = () => {
      chosen = chair.seat;
      offerSeats(message);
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
  };
  if ($("code").value) knock();
  else askCode();
}
