// Draw the zones: their outlines, what is written at them, and which would take the card in hand.

import { blocks } from "./blocks.js";
import { $, classes, make, put, sync, write } from "./dom.js";
import { layOut } from "./layout.js";
import { aimed, leadingTo } from "./offers.js";
import { movesOf } from "./play.js";
import { colour, state } from "./state.js";

let laidFor = [];

/** Work out where everything lies, if anything that decides it has changed. */
export function arrange() {
  const { clientWidth, clientHeight } = $("board");
  const trayed = state.trays.length ? [...state.picks].join() : "";
  const now = [state.view, clientWidth, clientHeight, state.byRank, state.trays.join(), trayed];
  if (now.every((each, index) => each === laidFor[index])) return;
  laidFor = now;
  const places = layOut(blocks(), clientWidth, clientHeight);
  const pieces = places.flatMap((place) => (place.look === "pile" ? place.pieces.slice(-2) : place.pieces));
  state.scene = { places, pieces };
}

/** The grip whose targets are lit: a dragged card, else a selected one. */
export const leadingGrip = () => [...state.grips.values()].find((grip) => grip.dragged) ?? state.selected;

export function drawZones() {
  const grip = leadingGrip();
  const offers = grip ? movesOf(grip) : [];
  const { places } = state.scene;
  sync($("zones"), places.flatMap((place) => outlines(place, grip, offers)), () => make("div"), (element, item) => {
    element.className = classes({ zone: true, ...item.flags });
    write(element, item.text ?? "");
    put(element, item.box);
  });
  sync($("marks"), places.flatMap(marks), (item) => make("div", item.kind), (element, item) => {
    put(element, item.box);
    if (item.seat !== null) element.style.setProperty("--seat", colour(item.seat));
    if (item.lines) sync(element, item.lines.map((line, at) => ({ ...line, key: String(at) })), () => make("span"), caption);
    else write(element, item.text);
  });
}

function outlines(place, grip, offers) {
  const moves = leadingTo(offers, place.name);
  const over = grip?.over === place.name;
  const aim = over && moves.length && place.cells.length ? String(aimed(offers, place, grip.aim)[0].cell) : null;
  const tray = place.look === "tray";
  const lit = tray ? state.openTray === place.tray || Boolean(grip?.card) : moves.some((offer) => !offer.cell && !offer.onto);
  const open = ["hand", "scatter"].includes(place.look) || (place.look === "grid" && place.pieces.length + place.cells.length > 0);
  const flags = { open, tray, cross: place.look === "cross", lit, over: over && lit };
  const cells = place.cells.map((cell) => ({
    key: `${place.name} ${cell.id}`,
    box: cell,
    flags: { cell: true, lit: moves.some((offer) => String(offer.cell) === cell.id), over: aim === cell.id },
  }));
  const box = place.look === "cascade" ? { ...place, h: (place.pieces.at(-1) ?? place.slot).y + place.slot.h - place.y } : place;
  return [{ key: place.name, box, flags, text: place.pieces.length ? "" : place.zone?.placeholder }, ...cells];
}

function marks(place) {
  const found = [{ key: `caption ${place.name}`, kind: "caption", box: place.caption, seat: place.owner, lines: place.lines }];
  const counted = place.lines.length && place.look === "pile" && place.pieces.length > 1;
  if (counted) {
    const box = { x: place.x + place.w + 2, y: place.y + place.h + 2 };
    found.push({ key: `count ${place.name}`, kind: "count", box, seat: null, text: String(place.pieces.length) });
  }
  state.view.remarks.filter((remark) => remark.zone === place.name).forEach(({ seat, text }, at) => {
    const box = { x: place.x + place.w / 2, y: place.y + place.h - 36 - at * 17 };
    found.push({ key: `remark ${place.name} ${at}`, kind: "remark", box, seat, text });
  });
  return found;
}

function caption(element, line) {
  element.className = classes({ badge: line.badge, long: line.long });
  element.style.setProperty("--fill", `${(line.badge?.fill ?? 0) * 100}%`);
  write(element, line.text);
}
