// Send moves to the table, and show what it answers.

import { spend } from "./calm.js";
import { button, group, make, write } from "./dom.js";
import { ask } from "./link.js";
import { groupBy } from "./offers.js";
import { clear } from "./picking.js";
import { dismiss, hush, menu, refuse, sheet } from "./sheets.js";
import { changed, state } from "./state.js";

let unanswered = false;

/** Make the move, or ask which one if there are several. `boxes` are where its pieces wait for the answer. */
export function choose(offers, at, boxes, heading = "Which move?") {
  const [{ confirm, source, label }] = offers;
  if (offers.length > 1) offerMenu(offers, heading);
  else if (confirm && !source) menu(`${label}?`, [{ label: confirm, act: (then) => submit(offers[0], then) }]);
  else submit(offers[0], at, boxes);
}

/** Moves that differ in several things are asked for one thing at a time. */
export function offerMenu(offers, heading, depth = 0) {
  const stepwise = offers.every((offer) => offer.path.length > Math.max(1, depth) && offer.action === offers[0].action);
  const lines = stepwise ? groupBy(offers, (offer) => offer.path[depth]) : offers.map((offer) => [offer]);
  menu(heading, lines.map((alike) => {
    const [first] = alike;
    const label = stepwise ? first.path[depth] : first.label;
    const further = stepwise && (alike.length > 1 || first.path.length > depth + 1);
    return { label, act: (at) => (further ? offerMenu(alike, `${label}…`, depth + 1) : submit(first, at)) };
  }));
}

/** Choose a number: by a slider for the rough size, and by steps for the exact one. */
export function stepper({ action, label, about, least, most, start }) {
  const slider = Object.assign(make("input"), { type: "range", min: least, max: most, ariaLabel: label });
  const commit = button("", async (event) => {
    dismiss();
    const { offers, refusal } = await ask("dial", { action, number: Number(slider.value) });
    if (offers.length) submit(offers[0], event.timeStamp);
    else refuse(refusal);
  }, "primary");
  const turn = (number) => {
    slider.value = number;
    write(commit, `${label} ${slider.value}`);
  };
  const strides = most - least >= 30 ? [-10, -1, 1, 10] : [-1, 1];
  const steps = strides.map((by) => button(by < 0 ? `−${-by}` : `+${by}`, () => turn(Number(slider.value) + by)));
  steps.push(commit);
  slider.oninput = () => turn(slider.value);
  turn(start);
  sheet(`${label}: ${least} to ${most}`, [slider, group("div", "choices", steps), make("p", "aside", about)], "menu");
}

/** A refusal leaves whatever was selected or picked as it was. */
export async function submit(offer, at, boxes = new Map()) {
  const { selected, sent } = state;
  spend();
  if (unanswered && !state.game.race) return;
  unanswered = true;
  state.hint = null;
  for (const [key, box] of boxes) sent.set(key, box);
  changed();
  const answer = await ask("move", { move: offer.move, more: offer.more, at });
  unanswered = false;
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
  spend();
  const answer = await ask("grab", { zone: piece.zone, card: piece.id, at });
  if (!answer.ok) refuse(answer.reason);
}

export async function explain(grip, target, onto = null) {
  refuse((await ask("why", { source: grip.source, card: grip.card, target, onto })).reason);
}
