// The buttons under the cards.

import { spend } from "./calm.js";
import { $, classes, make, sync, write } from "./dom.js";
import { send } from "./link.js";
import { choose, stepper, submit } from "./moves.js";
import { groupBy } from "./offers.js";
import { attempt, clear, dormant, fill, listed } from "./picking.js";
import { movesOf, waiting } from "./play.js";
import { refuse } from "./sheets.js";
import { changed, state } from "./state.js";

const MOST = 4; // buttons, past which those that cannot be used are left out

export function drawBar() {
  const all = choices();
  const buttons = all.length > MOST && !state.game.race ? all.filter((each) => !each.idle || !each.key.startsWith("action")) : all;
  state.buttoned ||= buttons.length > 0 || !state.game.race;
  $("table").classList.toggle("bare", !state.buttoned);
  sync($("bar"), buttons, () => make("button"), (button, choice) => {
    const act = (event) => {
      if (!choice.repeats) spend();
      choice.act(event.timeStamp);
      changed();
    };
    write(button, choice.label);
    button.className = classes({ primary: choice.primary, idle: choice.idle });
    // In a race a button acts as it is touched, even while another finger holds a card.
    button.onpointerdown = choice.instant ? act : null;
    button.onclick = (event) => (choice.instant && event.detail ? null : act(event));
  });
}

function choices() {
  const { view, selected } = state;
  if (view.phase === "over") return state.aside ? [{ key: "results", label: "Results", primary: true, act: () => (state.aside = false) }] : [];
  if (view.looking) return [{ key: "done", label: "Done", primary: true, act: () => send("ready") }];
  const cancel = { key: "cancel", label: "Cancel", act: clear };
  if (state.armed) return [cancel, ...view.selections.filter((each) => !dormant(each)).flatMap(forPicks)];
  const uses = selected && !state.game.race ? forSelected(selected) : [];
  if (uses.length) return [{ ...cancel, act: () => (state.selected = null) }, ...uses];
  const decline = view.window?.seats.includes(state.seat) ? [{ key: "no", label: "No thanks", act: () => send("decline") }] : [];
  return [...decline, ...plain(), ...view.selections.flatMap(forPicks)];
}

/** The actions that need no card. One that cannot be used says why. */
function plain() {
  const { view, game } = state;
  const cardsFirst = view.selections.length || view.offers.some((offer) => offer.source);
  const buttons = view.buttons.filter((button) => !view.selections.some((each) => each.action === button.action));
  return buttons.map(({ action, label, about, reason }) => {
    const offers = view.offers.filter((offer) => offer.action === action && !offer.source);
    const dial = view.dials.find((each) => each.action === action && each.most > each.least);
    if (dial) return { key: `action ${action}`, label: `${label}…`, primary: !cardsFirst, act: () => stepper(dial) };
    return {
      key: `action ${action}`,
      label: offers.length > 1 ? `${label}…` : offers[0]?.label ?? label,
      idle: !offers.length,
      primary: offers.some((offer) => !offer.confirm && (game.race ? offer.sense > 0 : !cardsFirst)),
      instant: game.race && offers.length < 2 && !offers[0]?.confirm,
      act: (at) => (offers.length ? choose(offers, at, undefined, view.prompt || label) : refuse(reason || about)),
    };
  });
}

/** Each thing that the selected card can do without being aimed. */
function forSelected(grip) {
  const actions = groupBy(movesOf(grip), (offer) => offer.action);
  const single = (offers) => groupBy(offers, (o) => `${o.target} ${o.cell} ${o.onto}`).length === 1;
  const unaimed = actions.map((offers) => (single(offers) ? offers : offers.filter((offer) => movesOf(grip).obvious?.includes(offer)))).filter((offers) => offers.length);
  return unaimed.map((offers) => ({
    key: `use ${offers[0].action}`,
    label: offers.length > 1 ? `${offers[0].heading}…` : offers[0].label,
    primary: actions.length === 1 || movesOf(grip).obvious?.includes(offers[0]),
    act: (at) => (offers.length > 1 ? choose(offers, at) : submit(offers[0], at, waiting(grip, offers[0]))),
  }));
}

function forPicks(selection) {
  const { action, label } = selection;
  if (dormant(selection)) return [{ key: `arm ${action}`, label: `${label}…`, act: () => (state.armed = action) }];
  const ready = state.attempts.get(action)?.offers.length > 0;
  const commit = { key: `commit ${action}`, label, primary: ready, idle: !ready, act: (at) => commitPicks(selection, at) };
  if (!selection.trays.length) return [commit];
  const found = listed(selection).length > 0;
  const suggest = () => (found ? fill(selection) : refuse("Your cards cannot fill the trays yet."));
  return [
    { key: "clear", label: "Clear", idle: !state.picks.size, act: clear },
    { key: "fill", repeats: true, label: "Fill", primary: found && !ready, idle: !found, act: suggest },
    commit,
  ];
}

async function commitPicks(selection, at) {
  const { offers, refusal } = await attempt(selection);
  if (offers.length) choose(offers, at);
  else refuse(refusal);
}
