// Join the parts: the table's messages change the state, and each change is drawn.

import { drawBar } from "./bar.js";
import { arrange, drawZones } from "./board.js";
import { keepCalm } from "./calm.js";
import { drawCards } from "./cards.js";
import { drawClocks, setClocks } from "./clocks.js";
import { remember, wakeOnTouch } from "./device.js";
import { $ } from "./dom.js";
import { askCode, offerSeats, openDoor, wait } from "./door.js";
import { drawHud, wireTools } from "./hud.js";
import { leave, listen } from "./link.js";
import { offerMenu } from "./moves.js";
import { restorePicks } from "./picking.js";
import { follow } from "./play.js";
import { drawResults } from "./results.js";
import { closeSheet, magnify } from "./sheets.js";
import { begin, changed, css, myTurn, onChange, state } from "./state.js";
import { forgetSteps, showViewsWith, takeMoment, takeView } from "./steps.js";
import { watchFingers } from "./touch.js";

function stand(show) {
  state.view = null;
  forgetSteps();
  magnify(null);
  $("offline").hidden = true;
  show();
}

function seated({ seat, name }) {
  if (!state.view || state.seat !== seat) stand(() => wait(`You have a seat, ${name}. The game starts when everybody is here.`));
  state.seat = seat;
  remember("name", name);
}

/** Coming back to the same game keeps what was selected or laid in trays. */
function game(message) {
  forgetSteps();
  if (!state.view || state.view.phase === "over" || JSON.stringify(message) !== JSON.stringify(state.game)) {
    begin(message);
    closeSheet();
    $("cards").replaceChildren(); // another game's card may have the same id
    $("standing").style.minHeight = "";
  }
  document.documentElement.style.setProperty("--felt", css(message.felt[0]));
  document.documentElement.style.setProperty("--felt-edge", css(message.felt[1]));
}

function view(message) {
  const moves = (each) => `${each?.phase} ${each?.offers.map((offer) => offer.move)}`;
  const fresh = moves(message) !== moves(state.view);
  const first = !state.view;
  if (fresh && (!state.game.race || !message.offers.some((offer) => offer.move === state.hint?.move))) {
    if (state.hint !== "thinking") state.hint = null;
  }
  if (message.phase === "countdown" || (message.phase !== state.view?.phase && $("sheet").dataset.kind === "menu")) closeSheet();
  state.view = message;
  if (first) restorePicks();
  $("door").hidden = true;
  $("table").hidden = false;
  follow();
  if (fresh && !state.game.race) followQuestion();
  changed();
}

/** A menu closes when its moves are gone, and opens by itself when a word or a seat is all that is asked for. */
function followQuestion() {
  const { offers, prompt, dials } = state.view;
  if ($("sheet").dataset.kind === "menu") closeSheet();
  const worded = offers.every((offer) => !offer.source && !offer.target && offer.action === offers[0].action);
  if (myTurn() && offers.length > 1 && worded && !dials.length && $("sheet").hidden) offerMenu(offers, prompt);
}

listen({
  seated,
  game,
  view: takeView,
  moment: takeMoment,
  clocks: setClocks,
  seats: (message) => stand(() => offerSeats(message)),
  denied: ({ reason }) => stand(() => askCode(reason)),
  lost: () => ($("offline").hidden = false),
  found: () => ($("offline").hidden = true),
});
$("leave").onclick = () => {
  leave();
  stand(askCode);
};
showViewsWith(view);
onChange(drawHud, drawClocks, drawBar, arrange, drawZones, drawCards, drawResults);
new ResizeObserver(changed).observe($("board"));
keepCalm();
wakeOnTouch();
wireTools();
watchFingers();
openDoor();
