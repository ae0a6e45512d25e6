// What the table has sent, and what the fingers are in the middle of.

export const state = { seat: null, game: null, view: null };

const painters = [];
let due = false;

/** Start afresh with a game. */
export function begin(game) {
  Object.assign(state, {
    game,
    specs: new Map(game.zones.map((zone) => [zone.name, zone])),
    view: null,
    scene: { places: [], pieces: [], shelf: Infinity, range: 0 }, // where everything lies
    scroll: 0, // of a table that is too tall for the screen
    spread: new Set(), // the zones from which single cards have been on offer
    clocks: null,
    hint: null, // an offer, or "thinking"
    aside: false, // whether the results have been put aside
    met: new Set(), // the zones of others that this seat's moves have touched
    things: new Map(), // by zone: the objects that have lain there, each of which keeps its spot
    byRank: game.race, // how hands are sorted
    selected: null, // the grip on a card that was tapped
    grips: new Map(), // by finger
    sent: new Map(), // by piece: where it waits for the table's answer
    picks: new Map(), // by piece: its tray, or 0
    trays: [],
    openTray: null, // the tray that tapped cards go to
    armed: null, // the action for which taps pick cards, though they have other uses
    attempts: new Map(), // by action: what the picks would do
    buttoned: false, // whether this game has had buttons
  });
}

export const mine = (zone) => zone.owners.includes(state.seat);
export const isHand = (zone, seat = state.seat) => zone.owners.includes(seat) && zone.private && ["fan", "row"].includes(zone.look);
export const myTurn = () => state.view.phase === "playing" && state.view.asked.includes(state.seat);

/** A seat's colour, as CSS. */
export const colour = (seat) => css(state.game.colours[seat]);
export const css = (value) => (Array.isArray(value) ? `rgb(${value.join(" ")})` : value);

export function onChange(...more) {
  painters.push(...more);
}

/** Draw again, once, before anything else can happen. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    if (state.view) for (const paint of painters) paint();
  });
}
