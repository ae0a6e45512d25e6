// Draw the zones: their outlines, what is written at them, and which would take the card in hand.

import { blocks } from "./blocks.js";
import { $, classes, make, put, sync, write } from "./dom.js";
import { hinted } from "./hint.js";
import { layOut } from "./layout.js";
import { aimed, leadingTo } from "./offers.js";
import { movesOf } from "./play.js";
import { changed, colour, myTurn, state } from "./state.js";

let laidFor = [];
let laid = null;
let revealed = null;

/** Work out where everything lies, if anything that decides it has changed. */
export function arrange() {
  const { clientWidth, clientHeight } = $("board");
  const trayed = state.trays.length ? [...state.picks].join() : "";
  const now = [state.view.zones, state.view.offers, clientWidth, clientHeight, state.byRank, state.trays.join(), trayed];
  if (now.some((each, index) => each !== laidFor[index])) [laidFor, laid] = [now, layOut(blocks(), clientWidth, clientHeight)];
  if (laid.range) reveal();
  state.scroll = Math.max(0, Math.min(laid.range, state.scroll));
  const up = (box) => ({ ...box, y: box.y - state.scroll });
  const scrolled = (place) => ({ ...up(place), hit: up(place.hit), slot: up(place.slot), caption: up(place.caption), pieces: place.pieces.map(up), cells: place.cells.map(up) });
  const places = laid.places.map((place) => (place.far && state.scroll ? scrolled(place) : place));
  const showing = (place) => (place.look === "pile" ? place.pieces.slice(-1 - place.zone.fanned) : place.pieces);
  state.scene = { ...laid, places, pieces: places.flatMap((place) => showing(place).map((piece) => ({ ...piece, far: place.far }))) };
}

export function scrollTo(scroll) {
  state.scroll = scroll;
  changed();
}

/** When something new is to be done or seen on the table and none of it shows, scroll to it. */
function reveal() {
  const { view, hint } = state;
  const grip = leadingGrip();
  const moves = grip ? movesOf(grip) : hint?.move ? [hint] : myTurn() ? view.offers : [];
  const reason = `${moves.map((offer) => offer.move)} ${view.moment?.shown}`;
  if (reason === revealed) return;
  revealed = reason;
  const names = [...moves.map((offer) => (grip ? offer.target : offer.source)), hint?.target, ...(view.moment?.shown ?? [])];
  const boxes = laid.places.filter((place) => place.far && names.includes(place.name));
  const shows = (box) => box.y >= state.scroll && box.y + box.h <= state.scroll + laid.shelf;
  if (boxes.length && !boxes.some(shows)) state.scroll = boxes[0].y + boxes[0].h / 2 - laid.shelf / 2;
}

function drawShelf() {
  const { shelf, range } = state.scene;
  $("shelf").hidden = $("thumb").hidden = !range;
  $("board").className = classes({ panning: [...state.grips.values()].some((grip) => grip.panning), above: state.scroll > 0, below: state.scroll < range });
  if (!range) return;
  const share = shelf / (shelf + range);
  $("shelf").style.top = `${shelf}px`;
  put($("thumb"), { x: 0, y: state.scroll * share, h: shelf * share });
}

/** The grip whose targets are lit: a dragged card, else a selected one. */
export const leadingGrip = () => [...state.grips.values()].find((grip) => grip.dragged) ?? state.selected;

export function drawZones() {
  const grip = leadingGrip();
  const offers = grip ? movesOf(grip) : [];
  const { places } = state.scene;
  drawShelf();
  sync($("zones"), places.flatMap((place) => outlines(place, grip, offers)), () => make("div"), (element, item) => {
    element.className = classes({ zone: true, ...item.flags });
    write(element, item.text ?? "");
    put(element, item.box);
  });
  const written = places.flatMap((place) => marks(place).map((item) => ({ ...item, near: !place.far })));
  sync($("marks"), written, () => make("div"), (element, item) => {
    element.className = classes({ [item.kind]: true, near: item.near });
    put(element, item.box);
    if (item.seat !== null) element.style.setProperty("--seat", colour(item.seat));
    if (item.lines) sync(element, item.lines.map((line, at) => ({ ...line, key: String(at) })), () => make("span"), caption);
    else write(element, item.text);
  });
}

function outlines(place, grip, offers) {
  const moves = leadingTo(offers, place.name);
  const over = grip?.over === place.name;
  const aim = over && moves.length && place.cells.length ? String(aimed(offers, place, grip.aim)[0]?.cell) : null;
  const tray = place.look === "tray";
  const lit = tray ? state.openTray === place.tray || Boolean(grip?.card) : moves.some((offer) => !offer.cell && !offer.onto);
  const open = ["hand", "scatter"].includes(place.look) || (place.look === "grid" && place.pieces.length + place.cells.length > 0);
  const flags = { open, tray, cross: place.look === "cross", lit, over: over && lit, near: !place.far, hinted: hinted(place.name) };
  const cells = place.cells.map((cell) => ({
    key: `${place.name} ${cell.id}`,
    box: cell,
    flags: { cell: true, lit: moves.some((offer) => String(offer.cell) === cell.id), over: aim === cell.id, hinted: place.name === state.hint?.target && String(state.hint.cell) === cell.id },
  }));
  const box = place.look === "cascade" ? { ...place, h: (place.pieces.at(-1) ?? place.slot).y + place.slot.h - place.y } : place;
  return [{ key: place.name, box, flags, text: place.pieces.length ? "" : place.zone?.placeholder }, ...cells];
}

function marks(place) {
  const found = [{ key: `caption ${place.name}`, kind: "caption", box: place.caption, seat: place.owner, lines: place.lines }];
  const counted = (place.lines.length || place.zone?.at) && place.look === "pile" && place.pieces.length > 1;
  if (counted) {
    const box = { x: place.x + place.w + 2, y: place.y + place.h + 2 };
    found.push({ key: `count ${place.name}`, kind: "count", box, seat: null, text: String(place.pieces.length) });
  }
  state.view.remarks.filter((remark) => remark.zone === place.name).forEach(({ seat, text }, at) => {
    const box = { x: place.x + place.w / 2, y: place.y + place.h - 36 - at * 17 };
    found.push({ key: `remark ${place.name} ${at}`, kind: "remark", box, seat, text });
  });
  for (const { zone, card, text } of state.view.marks) {
    const piece = zone === place.name && place.pieces.find((each) => each.id === card);
    if (piece) found.push({ key: `mark ${zone} ${card} ${text}`, kind: "mark", box: { x: piece.x, y: piece.y + piece.h }, seat: null, text });
  }
  return found;
}

function caption(element, line) {
  element.className = classes({ badge: line.badge });
  element.style.setProperty("--fill", `${(line.badge?.fill ?? 0) * 100}%`);
  write(element, line.rows.join("\n"));
}
