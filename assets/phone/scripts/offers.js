// What is under a finger. What a gesture means is worked out by the table, and comes with each view.

import { state } from "./state.js";

/** The moves that begin by picking up this card, or whatever lies in its zone. `obvious` has those of a quick tap. */
export function picked(source, card) {
  const { gestures, offers } = state.view;
  const find = (id) => gestures.find((each) => each.source === source && each.card === id);
  const { moves = [], obvious = [] } = find(card) ?? find(null) ?? {};
  return Object.assign(moves.map((at) => offers[at]), { obvious: obvious.map((at) => offers[at]) });
}

/** What can be done or said about a zone without picking anything up. */
export function atZone(zone) {
  return [...state.view.offers, ...state.view.talk].filter((offer) => offer.target === zone && !offer.source);
}

/** Empty zones of one row count as one place. */
function placeOf(target) {
  const zone = target && !state.view.zones[target]?.length && state.specs.get(target);
  return zone ? `${zone.family} ${zone.owners}` : target;
}

export function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()];
}

export const sensibleFirst = (offers) => [...offers].sort((a, b) => b.sense - a.sense);

/** The moves to a zone, or else to an empty one just like it. */
export function leadingTo(offers, target) {
  const exact = offers.filter((offer) => offer.target === target);
  if (exact.length) return exact;
  const twin = offers.find((offer) => offer.target && placeOf(offer.target) === placeOf(target));
  return twin ? offers.filter((offer) => offer.target === twin.target) : [];
}

/** Of the moves to a place, those that fit the cell or the card at a point. None is bent towards another. */
export function aimed(offers, place, point) {
  const moves = leadingTo(offers, place.name);
  const piece = pieceAt(place, point);
  const cell = piece ? null : nearest(place.cells.filter((each) => holds(each, point, each.w / 2)), point);
  const named = moves.filter((offer) => (offer.cell ? String(offer.cell) === cell?.id : piece?.id && [offer.onto, ...offer.taken].includes(piece.id)));
  return named.length ? named : moves.filter((offer) => !offer.cell && !offer.onto && !(piece && offer.taken.length));
}

/** The card that shows at a point, or all but. Of a pile it is the top one, and one that lies alone is meant anyway. */
export function pieceAt(place, point) {
  const { pieces, look } = place;
  if (look === "pile" || (pieces.length === 1 && look !== "grid")) return pieces.at(-1);
  return pieces.findLast((piece) => holds(piece, point)) ?? (look === "grid" ? undefined : nearest(pieces.filter((piece) => holds(piece, point, 12)), point));
}

const nearest = (boxes, point) => boxes.sort((a, b) => distance(centre(a), point) - distance(centre(b), point))[0];

/** The places that show at a point: not those that have been scrolled under the hand. The topmost comes last. */
export const inSight = (point) => state.scene.places.filter((place) => !place.far || point.y < state.scene.shelf);

/** The place that takes a dropped card: the one under the finger, else the one that it overlaps most, a legal one favoured. */
export function landing(box, point, offers) {
  const places = inSight(point);
  const claim = (place) => overlap(box, place) * (leadingTo(offers, place.name).length ? 3 : 1);
  const under = state.game.race ? null : places.findLast((place) => holds(place, point));
  return under ?? places.filter((place) => overlap(box, place)).sort((a, b) => claim(b) - claim(a))[0];
}

export const centre = (box) => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function holds(box, { x, y }, margin = 0) {
  return x >= box.x - margin && x <= box.x + box.w + margin && y >= box.y - margin && y <= box.y + box.h + margin;
}

function overlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
