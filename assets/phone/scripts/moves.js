// Send moves to the table, and show what it answers.

import { ask } from "./link.js";
import { clear } from "./picking.js";
import { hush, menu, refuse } from "./sheets.js";
import { changed, state } from "./state.js";

/** Make the move, or ask which one if there are several. `boxes` are where its pieces wait for the answer. */
export function choose(offers, at, boxes, heading = "Which move?") {
  if (offers.length === 1) submit(offers[0], at, boxes);
  else offerMenu(offers, heading);
}

export function offerMenu(offers, heading) {
  menu(heading, offers.map((offer) => ({ label: offer.label, act: (at) => submit(offer, at) })));
}

/** A refusal leaves whatever was selected or picked as it was. */
export async function submit(offer, at, boxes = new Map()) {
  const { selected, sent } = state;
  for (const [key, box] of boxes) sent.set(key, box);
  changed();
  const answer = await ask("move", { move: offer.move, at });
  for (const key of boxes.keys()) sent.delete(key);
  if (answer.ok) {
    hush();
    if (offer.source && state.selected === selected) state.selected = null;
    if (offer.cards.length) clear();
  } else {
    refuse(answer.reason);
  }
  changed();
}

/** Reach for an object. Whether that is allowed is for the table to say. */
export async function grab(piece, at) {
  const answer = await ask("grab", { zone: piece.zone, card: piece.id, at });
  if (!answer.ok) refuse(answer.reason);
}

export async function explain(grip, target) {
  refuse((await ask("why", { source: grip.source, card: grip.card, target })).reason);
}
