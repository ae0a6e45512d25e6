// What is said around the cards: whose turn it is, the players, the figures and the last move.

import { badgeText } from "./blocks.js";
import { clockText } from "./clocks.js";
import { buzz, chime } from "./device.js";
import { $, classes, fit, group, make, sync, write } from "./dom.js";
import { askForHint, hintText } from "./hint.js";
import { offerMenu } from "./moves.js";
import { openMenu, scoreOf, showLog, showRules, showSeat } from "./pages.js";
import { verdict } from "./picking.js";
import { written } from "./pictures.js";
import { sheet } from "./sheets.js";
import { colour, isHand, myTurn, state } from "./state.js";

const sayings = () => state.view.talk.filter((offer) => !offer.target);

let called = false;
let fuse = { view: null, burning: null };

export function wireTools() {
  $("talk").onclick = () => offerMenu(sayings(), "Say something");
  $("ticker").onclick = () => (state.hint?.why ? sheet("Hint", [make("p", "", hintText())]) : showLog());
  $("hint").onclick = askForHint;
  $("rules").onclick = () => showRules("rules");
  $("more").onclick = openMenu;
  addEventListener("resize", () => ($("standing").style.minHeight = ""));
}

export function drawHud() {
  const { view } = state;
  drawCall();
  drawFuse();
  drawStanding();
  $("talk").hidden = !sayings().length;
  $("hint").hidden = !view.hints;
  const { text, tone } = news();
  write($("ticker"), text);
  $("ticker").className = tone;
  $("ticker").inert = state.game.race; // a hurried finger that strays from the cards must not cover them with the log
  fit($("ticker"), 13);
  $("veil").hidden = !["paused", "countdown"].includes(view.phase);
  write($("veil"), view.phase === "paused" ? "Paused" : String(view.count));
}

function news() {
  const { log, moment } = state.view;
  const card = state.selected?.piece.card;
  const said = (text) => text && { text, tone: "said" };
  const last = { text: log.at(-1)?.text ?? "New to this game? Tap the ? for its rules.", tone: log.at(-1)?.said && !moment ? "said" : "" };
  const reading = card && written(card) && `${card.title}. Hold the card to read it.`;
  const picked = verdict();
  if (moment) return { text: "", tone: "" };
  return (picked?.tone === "good" && picked) || said(hintText()) || picked || said(reading) || last;
}

/** It may grow in a game, but never shrinks, so that the cards stay where they are. */
function drawStanding() {
  const { view } = state;
  sync($("seats"), view.names.map((_, seat) => ({ key: String(seat), seat })), plate, drawPlate);
  $("seats").className = view.names.length > 4 ? "many" : "";
  const facts = view.badges.filter((badge) => !badge.zone && badge.seat === null).map((badge, at) => ({ key: String(at), text: badgeText(badge), fill: badge.fill }));
  if (clockText()) facts.unshift({ key: "clock", text: clockText() });
  sync($("facts"), facts, () => make("span"), (span, { text, fill }) => {
    write(span, text);
    span.style.setProperty("--fill", `${(fill ?? 0) * 100}%`);
  });
  if (innerHeight > innerWidth) $("standing").style.minHeight = `${$("standing").offsetHeight}px`;
}

/** A race has no turns, and its heading never changes: that would give away what should stay quiet. */
function drawCall() {
  const { view, game, seat } = state;
  const chance = view.phase === "playing" && Boolean(view.window?.seats.includes(seat));
  const calling = !game.race && (myTurn() || chance || view.looking);
  const awaited = (view.window?.seats ?? view.asked).map((each) => view.names[each]);
  let words = [awaited.length === 1 && !view.window ? `${awaited[0]}’s turn` : "Waiting", awaited.length > 1 || view.window ? `for ${awaited.join(", ")}` : game.title];
  if (view.moment) words = ["", view.moment.text];
  else if (game.race || view.phase === "over" || view.showing) words = [game.title, view.showing ? "" : view.prompt];
  else if (view.looking) words = ["Take a look", "Only you can see these cards."];
  else if (chance) words = [`${view.window.label}?`, view.window.limited ? "Now or never." : "Play waits for your answer."];
  else if (calling) words = ["Your turn", view.prompt];
  write($("turn"), words[0]);
  write($("prompt"), words[1]);
  $("call").className = view.moment ? "said" : "";
  fit($("call"), view.moment ? 17 : 13.5);
  $("table").classList.toggle("my-turn", calling);
  document.title = `${calling ? `${words[0]} · ` : ""}${game.title} · Kibitz`;
  if (calling && !called && game.players > 1) {
    buzz([60, 60, 60]);
    chime();
  }
  if (!view.moment) called = calling;
}

function drawFuse() {
  const { view } = state;
  if (fuse.view === view) return;
  fuse.burning?.cancel();
  const open = view.phase === "playing" && view.window?.limited && view.window;
  const frames = open && [{ transform: `scaleX(${Math.min(1, open.left / open.length)})` }, { transform: "scaleX(0)" }];
  fuse = { view, burning: open ? $("fuse").animate(frames, Math.max(0, open.left)) : null };
}

function plate({ seat }) {
  return Object.assign(group("button", "", [make("b"), make("i"), make("u"), make("span")]), { onclick: () => showSeat(seat) });
}

function drawPlate(button, { seat }) {
  const { view, game } = state;
  const [name, score, held, notes] = button.children;
  const badges = view.badges.filter((badge) => badge.seat === seat);
  const said = view.remarks.filter((remark) => remark.seat === seat && !remark.zone).map((remark) => `“${remark.text}”`);
  const peg = badges.find((badge) => badge.pegs);
  button.className = classes({ plate: true, asked: !game.race && view.asked.includes(seat) });
  button.style.setProperty("--seat", colour(seat));
  button.style.setProperty("--fill", `${peg ? Math.min(100, (100 * Number(peg.text)) / peg.pegs) : 100}%`);
  write(name, seat === state.seat ? "You" : view.names[seat]);
  write(score, scoreOf(seat));
  const hands = game.zones.filter((zone) => !game.race && seat !== state.seat && isHand(zone, seat));
  write(held, String(hands.reduce((count, zone) => count + view.zones[zone.name].length, 0) || ""));
  held.title = "Cards in hand";
  write(notes, [...said, ...badges.map(badgeText)].join(" · "));
}
