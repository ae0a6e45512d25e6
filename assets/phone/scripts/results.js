// The results of a round and of the game.

import { $, classes, make, sync, write } from "./dom.js";
import { scoreOf } from "./hud.js";
import { send } from "./link.js";
import { changed, colour, state } from "./state.js";

let ready = false;

export function drawResults() {
  const { view, game } = state;
  const over = view.phase === "over";
  $("results").hidden = !over && view.phase !== "round";
  if ($("results").hidden) {
    ready = false;
    return;
  }
  write($("outcome"), over ? outcome() : "End of the round");
  const sides = game.sides.map((seats) => ({ key: String(seats), seats, won: over && view.winners.includes(seats[0]) }));
  sync($("ranking"), sides.sort((a, b) => b.won - a.won), row, drawRow);
  const lines = view.results.map((text, at) => ({ key: String(at), text }));
  sync($("lines"), lines, () => make("p"), (line, { text }) => write(line, text));
  $("onward").hidden = over || ready;
  $("onward").onclick = () => {
    ready = send("ready");
    changed();
  };
  write($("afterwards"), over ? "Keep this page open for another game." : ready ? "Waiting for the others…" : "");
}

function outcome() {
  const { winners, names } = state.view;
  if (winners.includes(state.seat)) return winners.length === names.length && state.game.sides.length > 1 ? "A draw" : "You win!";
  return winners.length === 1 ? `${names[winners[0]]} wins` : "Game over";
}

function row() {
  const item = make("li");
  item.append(make("span"), make("b"));
  return item;
}

function drawRow(item, { seats, won }) {
  item.className = classes({ winner: won, mine: seats.includes(state.seat) });
  item.style.setProperty("--seat", colour(seats[0]));
  write(item.firstChild, seats.map((seat) => state.view.names[seat]).join(" & "));
  write(item.lastChild, String(scoreOf(seats[0])));
}
