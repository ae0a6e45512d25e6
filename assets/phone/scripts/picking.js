// Put together a move of several cards: picked out in a hand, or sorted into trays.

import { findPiece, piecesOf } from "./blocks.js";
import { recall, remember } from "./device.js";
import { ask } from "./link.js";
import { sensibleFirst } from "./offers.js";
import { changed, state } from "./state.js";

const lists = (selection, zone, id) => selection.cards.some((card) => card[0] === zone && card[1] === id);

let tried = "";

/** Whether an action waits to be asked for, since a tap on its cards has other uses. */
export const dormant = (selection) => selection.dormant && state.armed !== selection.action;

/** Whether a tap picks this card. */
export function pickable(piece) {
  return state.view.selections.some((each) => !each.trays.length && !dormant(each) && lists(each, piece.zone, piece.id));
}

/** Forget picks that the game has overtaken. Trays stay filled from turn to turn. */
export function followView() {
  const { selections, phase } = state.view;
  if (!selections.some((each) => each.action === state.armed)) state.armed = null;
  if (["round", "over"].includes(phase)) state.picks.clear();
  const trays = selections.find((each) => each.trays.length)?.trays ?? (state.picks.size ? state.trays : []);
  for (const [key, tray] of state.picks) {
    const piece = findPiece(key);
    if (!piece || (trays.length ? tray >= trays.length : !state.view.moment && !pickable(piece))) state.picks.delete(key);
  }
  state.trays = trays;
  if (state.openTray >= trays.length || !selections.length) state.openTray = null;
  keepPicks();
  preview();
}

const occasion = () => `${recall("token")} ${state.game.title} ${state.view.round}`;

function keepPicks() {
  remember("picks", state.picks.size ? JSON.stringify([occasion(), [...state.picks], state.trays]) : null);
}

/** After a reload, in the same round. `followView` drops those that are gone. */
export function restorePicks() {
  const [then, picks, trays] = JSON.parse(recall("picks") ?? "[]");
  if (then === occasion()) Object.assign(state, { picks: new Map(picks), trays });
}

/** Move cards to the end of a tray, or with null back into the hand. Without trays, picks are in tray 0. */
export function pick(keys, tray) {
  for (const key of keys) {
    state.picks.delete(key);
    if (tray !== null) state.picks.set(key, tray);
  }
  state.selected = null;
  keepPicks();
  preview();
  changed();
}

export function clear() {
  state.armed = state.openTray = null;
  pick([...state.picks.keys()], null);
}

function groupsOf(picks) {
  const groups = Array.from({ length: state.trays.length || 1 }, () => []);
  for (const [key, tray] of picks) groups[tray].push(findPiece(key)?.id ?? "");
  return groups;
}

/** Ask the table what some cards would do: the picked ones, unless others are given. */
export function attempt(selection, picks = state.picks) {
  return ask("attempt", { action: selection.action, groups: groupsOf(picks) });
}

function preview() {
  const selections = state.picks.size ? state.view.selections.filter((each) => !dormant(each)) : [];
  const now = selections.length ? JSON.stringify([groupsOf(state.picks), selections, state.view.log.at(-1)]) : "";
  if (now === tried) return;
  tried = now;
  if (!now) state.attempts.clear();
  for (const selection of selections) {
    attempt(selection).then((answer) => {
      if (tried !== now) return;
      state.attempts.set(selection.action, answer);
      changed();
    });
  }
}

/** What the picked cards would do, or why they would not; and whether they make a move. */
export function verdict() {
  const open = state.view.selections.filter((each) => !dormant(each));
  const selection = open.find((each) => state.attempts.get(each.action)?.offers.length) ?? open[0];
  const answer = selection && state.attempts.get(selection.action);
  if (answer?.offers.length) return { text: `${selection.label}: ${answer.preview || "ready"}`, tone: "good" };
  if (state.openTray !== null) return { text: "Tap cards to put them in the lit tray.", tone: "said" };
  if (answer && answer.groups.length >= selection.trays.length) return { text: answer.refusal || answer.preview, tone: "bad" };
  return state.armed ? { text: `${selection.label}: pick the cards. ${selection.about}`, tone: "said" } : null;
}

/** Ways to fill the trays that the game has found, the most sensible first. */
export const listed = (selection) => sensibleFirst(state.view.offers.filter((offer) => offer.action === selection.action));

/** Fill the trays from a listed move; from the next one if they hold one already. */
export function fill(selection) {
  const ways = listed(selection);
  const held = JSON.stringify(groupsOf(state.picks));
  layOutGroups(ways[(ways.findIndex((way) => JSON.stringify(way.groups) === held) + 1) % ways.length]);
}

/** Put a move's groups in the trays. */
export function layOutGroups({ action, groups }) {
  const selection = state.view.selections.find((each) => each.action === action);
  if (!selection) return;
  const pieces = [...new Set(selection.cards.map(([zone]) => zone))].flatMap(piecesOf);
  state.picks.clear();
  groups.forEach((group, tray) => {
    for (const id of group) state.picks.set(pieces.find((each) => each.id === id && !state.picks.has(each.key)).key, tray);
  });
  state.openTray = null;
  pick([], null);
}
