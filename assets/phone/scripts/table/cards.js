// Draw the cards. One that turns up in a zone glides there from the zone that it left.

import { leadingGrip } from "./board.js";
import { $, classes, make, put, sync } from "./dom.js";
import { hinted } from "./hint.js";
import { picked } from "./offers.js";
import { pickable } from "./picking.js";
import { address, picture } from "./pictures.js";
import { movesOf } from "./play.js";
import { isHand, myTurn, state } from "./state.js";

const LIFT = 14;
const [NEAR, CARRIED] = [1000, 3000]; // the depths at which the hand's cards and the lifted ones begin

let before = { pieces: [], places: [] };

export function drawCards() {
  const grip = leadingGrip();
  const targets = grip ? movesOf(grip).filter((offer) => offer.onto || offer.taken.length) : [];
  const { news, moment, zones } = state.view;
  const carried = new Map([...state.grips.values()].filter((each) => each.dragged).flatMap((each) => [...each.boxes]));
  const pieces = state.scene.pieces.map((piece, depth) => {
    const chosen = state.selected?.keys.includes(piece.key) || (!state.trays.length && state.picks.has(piece.key));
    const lifted = chosen && isHand(state.specs.get(piece.zone)) ? { ...piece, y: piece.y - LIFT } : piece;
    const away = carried.get(piece.key) ?? state.sent.get(piece.key);
    const flags = {
      card: true,
      down: !piece.id,
      thing: piece.card.thing,
      chosen,
      carried: carried.has(piece.key),
      lit: targets.some((offer) => offer.target === piece.zone && [offer.onto, ...offer.taken].includes(piece.id)),
      hinted: hinted(piece.zone, piece.id),
      told: moment?.about.some(([zone, at]) => zone === piece.zone && zones[zone][at] === piece.card),
      fresh: news.some(([zone, id]) => zone === piece.zone && id === piece.id && (!piece.far || (myTurn() && state.specs.get(zone).look !== "cross"))),
      able: !grip && !state.game.race && myTurn() && (pickable(piece) || picked(piece.zone, piece.id).length > 0),
    };
    return { ...piece, box: away ?? lifted, flags, depth: 1 + depth + (away ? CARRIED : piece.far ? 0 : NEAR) };
  });
  const byKey = [...pieces].sort((a, b) => (a.key < b.key ? -1 : 1)); // an element that is reordered stops gliding
  sync($("cards"), byKey, create, update);
  before = { pieces, places: state.scene.places };
}

function create(piece) {
  const element = make("div");
  element.append(picture(piece.card, piece.w));
  const from = origin(piece);
  if (from && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const start = { transform: `translate(${from.x}px, ${from.y}px)`, width: `${from.w}px`, height: `${from.h}px`, offset: 0 };
    requestAnimationFrame(() => element.animate([start], { duration: state.game.race ? 130 : 260, easing: "ease-out" }));
  }
  return element;
}

function update(element, piece) {
  const image = element.firstChild;
  element.className = classes(piece.flags);
  element.style.zIndex = piece.depth;
  put(element, piece.box);
  if (piece.w > (element.widest ?? 0)) {
    element.widest = piece.w;
    const wanted = address(piece.card, piece.w);
    if (image.getAttribute("src") !== wanted) image.src = wanted;
  }
}

/** Where a new piece came from: the same card elsewhere, or a face-down one that is gone. */
function origin(piece) {
  const lay = before.places.some((place) => place.pieces.some((each) => each.key === piece.key));
  const stays = (old) => state.scene.places.some((place) => place.pieces.some((each) => each.key === old.key));
  const gone = lay ? [] : before.pieces.filter((old) => old.zone !== piece.zone && !old.card.thing && !stays(old));
  return (gone.find((old) => old.id === piece.id) ?? gone.find((old) => !old.id || !piece.id))?.box;
}
