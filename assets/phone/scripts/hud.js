// What is said around the cards: whose turn it is, the players, the figures and the last move.

import { badgeText } from "./blocks.js";
import { buzz } from "./device.js";
import { $, classes, make, sync, write } from "./dom.js";
import { offerMenu } from "./moves.js";
import { verdict } from "./picking.js";
import { picture, written } from "./pictures.js";
import { sheet, tell } from "./sheets.js";
import { changed, colour, isHand, myTurn, state } from "./state.js";

const sayings = () => state.view.talk.filter((offer) => !offer.target);

let called = false;
let fuse = { view: null, burning: null };

export function wireTools() {
  $("talk").onclick = () => offerMenu(sayings(), "Say something");
  $("history").onclick = () => {
    const lines = state.view.log.map((line) => line.text).reverse();
    sheet("Last moves", (lines.length ? lines : ["Nobody has moved yet."]).map((text) => make("p", "", text)));
  };
  $("sort").onclick = () => {
    state.byRank = !state.byRank;
    if (!state.game.race) tell(`Sorted by ${state.byRank ? "rank" : "suit"}.`);
    changed();
  };
}

export function drawHud() {
  const { view, game } = state;
  drawCall();
  drawFuse();
  $("talk").hidden = !sayings().length;
  $("sort").hidden = !game.zones.some(isHand);
  sync($("seats"), view.names.map((_, seat) => ({ key: String(seat), seat })), plate, drawPlate);
  const facts = view.badges.filter((badge) => !badge.zone && badge.seat === null).map(badgeText);
  facts.push(...notesOn(state.seat).slice(1));
  sync($("facts"), facts.map((text, at) => ({ key: String(at), text })), () => make("span"), (span, { text }) => write(span, text));
  const last = view.log.at(-1);
  const { text, tone } = verdict() ?? reading() ?? { text: last?.text ?? "", tone: last?.said ? "said" : "" };
  write($("ticker"), text);
  $("ticker").className = tone;
  $("veil").hidden = !["paused", "countdown"].includes(view.phase);
  write($("veil"), view.phase === "paused" ? "Paused" : String(view.count));
}

function reading() {
  const card = state.selected?.piece.card;
  return card && written(card) ? { text: `${card.title}. Hold the card to read it.`, tone: "said" } : null;
}

/** A race has no turns, and its heading never changes: that would give away what should stay quiet. */
function drawCall() {
  const { view, game, seat } = state;
  const chance = view.phase === "playing" && Boolean(view.window?.seats.includes(seat));
  const calling = !game.race && (myTurn() || chance || view.looking);
  const awaited = view.asked.map((each) => view.names[each]);
  let words = [awaited.length === 1 ? `${awaited[0]}’s turn` : "Waiting for the others", game.title];
  if (game.race || view.phase === "over") words = [game.title, view.prompt];
  else if (view.looking) words = ["Take a look", "Only you can see these cards."];
  else if (chance) words = [`${view.window.label}?`, "Now or never."];
  else if (calling) words = ["Your turn", view.prompt];
  write($("turn"), words[0]);
  write($("prompt"), words[1]);
  $("call").classList.toggle("wordy", words[1].length > 36);
  $("table").classList.toggle("my-turn", calling);
  if (calling && !called) buzz([60, 60, 60]);
  called = calling;
}

function drawFuse() {
  const { view } = state;
  if (fuse.view === view) return;
  fuse.burning?.cancel();
  const open = view.phase === "playing" && view.window;
  const frames = open && [{ transform: `scaleX(${Math.min(1, open.left / open.length)})` }, { transform: "scaleX(0)" }];
  fuse = { view, burning: open ? $("fuse").animate(frames, Math.max(0, open.left)) : null };
}

function plate({ seat }) {
  const button = make("button");
  button.append(make("b"), make("span"));
  button.onclick = () => showSeat(seat);
  return button;
}

export function scoreOf(seat) {
  const scores = state.view.score_texts;
  return scores[scores.length === state.game.players ? seat : state.game.sides.findIndex((side) => side.includes(seat))];
}

function notesOn(seat) {
  const { remarks, badges } = state.view;
  const said = remarks.filter((remark) => remark.seat === seat && !remark.zone).map((remark) => `“${remark.text}”`);
  return [...said, ...badges.filter((badge) => badge.seat === seat).map(badgeText)];
}

function drawPlate(button, { seat }) {
  const { view, game } = state;
  button.className = classes({ plate: true, asked: !game.race && view.asked.includes(seat) });
  button.style.setProperty("--seat", colour(seat));
  write(button.firstChild, seat === state.seat ? "You" : view.names[seat]);
  write(button.lastChild, notesOn(seat)[0] ?? String(scoreOf(seat)));
}

/** All that this seat can see of a player's cards. */
function showSeat(seat) {
  const { view, game } = state;
  const parts = [`Score ${scoreOf(seat)}`, ...notesOn(seat)].map((text) => make("p", "", text));
  for (const zone of game.zones.filter((each) => each.owners.includes(seat) && each.look !== "none")) {
    const cards = view.zones[zone.name];
    const spread = make("div", "spread");
    spread.append(...cards.filter((card) => card.id).slice(zone.look === "pile" ? -1 : 0).map((card) => picture(card, 56)));
    if (cards.length) parts.push(make("h3", "", `${zone.label}: ${cards.length}`), spread);
  }
  sheet(view.names[seat], parts);
}
