// Join the parts: the table's messages change the state, and each change is drawn.

import { drawBar } from "./bar.js";
import { arrange, drawZones } from "./board.js";
import { drawCards } from "./cards.js";
import { $ } from "./dom.js";
import { askCode, offerSeats, openDoor, wait } from "./door.js";
import { drawHud, wireTools } from "./hud.js";
import { leave, listen } from "./link.js";
import { offerMenu } from "./moves.js";
import { follow } from "./play.js";
import { drawResults } from "./results.js";
import { closeSheet } from "./sheets.js";
import { begin, changed, css, myTurn, onChange, state } from "./state.js";
import { watchFingers } from "./touch.js";

function stand(show) {
  state.view = null;
  $("offline").hidden = true;
  show();
}

function seated({ seat, name }) {
  if (!state.view || state.seat !== seat) stand(() => wait(`You have a seat, ${name}. The game starts when everybody is here.`));
  state.seat = seat;
}

/** Coming back to the same game keeps what was selected or laid in trays. */
function game(message) {
  if (!state.view || state.view.phase === "over" || JSON.stringify(message) !== JSON.stringify(state.game)) begin(message);
  document.title = `${message.title} · Kibitz`;
  document.documentElement.style.setProperty("--felt", css(message.felt[0]));
  document.documentElement.style.setProperty("--felt-edge", css(message.felt[1]));
}

function view(message) {
  const moves = (each) => `${each?.phase} ${each?.offers.map((offer) => offer.move)}`;
  const fresh = moves(message) !== moves(state.view);
  if (message.phase !== state.view?.phase) closeSheet();
  state.view = message;
  $("door").hidden = true;
  $("table").hidden = false;
  follow();
  if (fresh && !state.game.race) followQuestion();
  changed();
}

/** A menu closes when its moves are gone, and opens by itself when a word or a seat is all that is asked for. */
function followQuestion() {
  const { offers, prompt } = state.view;
  if ($("sheet").dataset.kind === "menu") closeSheet();
  const worded = offers.every((offer) => !offer.source && !offer.target && offer.action === offers[0].action);
  if (myTurn() && offers.length > 1 && worded) offerMenu(offers, prompt);
}

listen({
  seated,
  game,
  view,
  seats: (message) => stand(() => offerSeats(message)),
  denied: ({ reason }) => stand(() => askCode(reason)),
  lost: () => ($("offline").hidden = false),
  found: () => ($("offline").hidden = true),
});
$("leave").onclick = () => {
  leave();
  stand(askCode);
};
onChange(drawHud, drawBar, arrange, drawZones, drawCards, drawResults);
new ResizeObserver(changed).observe($("board"));
wireTools();
watchFingers();
openDoor();
