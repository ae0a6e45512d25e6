// Ask the table's strong bot what it would do.

import { ask } from "./link.js";
import { layOutGroups } from "./picking.js";
import { refuse } from "./sheets.js";
import { changed, state } from "./state.js";

const POLL = 250; // milliseconds

/** The move comes first, and its reason a moment later. A move, or a change of the moves on offer, ends the asking. */
export async function askForHint() {
  if (state.hint === "thinking") return;
  let shown = (state.hint = "thinking");
  changed();
  while (state.hint === shown) {
    const { offer, why, reason } = await ask("hint", {});
    if (state.hint !== shown) return;
    if (offer?.groups.length && shown === "thinking") layOutGroups(offer);
    if (reason) refuse(reason);
    if (offer || reason) state.hint = shown = offer ? { ...offer, why } : null;
    changed();
    if (reason || typeof why === "string") return;
    await new Promise((done) => setTimeout(done, POLL));
  }
}

export function hintText() {
  const { hint, view } = state;
  if (!hint || hint === "thinking") return hint && "Thinking of a hint…";
  const named = hint.groups.length ? [] : hint.cards.length ? hint.cards : [hint.card];
  const titles = named.map((id) => view.zones[hint.source]?.find((card) => card.id === id)?.title);
  const cards = titles.filter((title) => title && !hint.label.includes(title)).join(", ");
  return `Hint: ${[hint.label, cards].filter(Boolean).join(" · ")}${hint.why ? `. ${hint.why}` : ""}`;
}

/** Whether the hint is about this piece, or with a place's name alone about that place. */
export function hinted(zone, id) {
  const { hint } = state;
  if (!hint?.move) return false;
  if (id === undefined) return (zone === hint.target && !hint.cell) || (zone === hint.source && !hint.card && !hint.cards.length);
  const own = zone === hint.source && [hint.card, ...hint.cards].includes(id);
  return Boolean(id) && (own || (zone === hint.target && [hint.onto, ...hint.taken].includes(id)));
}
