// One gesture is one move: the second half of a double tap does nothing.

import { state } from "./state.js";

const NEAR = 32; // pixels
const DOUBLE = 400; // milliseconds
const DOUBLE_IN_A_RACE = 220;

let last = { x: 0, y: 0, at: -Infinity };
let spent = last;
let swallowing = false;

/** The last touch has done something that a second one at the same spot must not follow up. */
export function spend() {
  spent = last;
}

export function keepCalm() {
  const note = (event) => (last = { x: event.clientX, y: event.clientY, at: event.timeStamp });
  const swallow = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("pointerdown", (event) => {
    const soon = event.timeStamp - spent.at < (state.game?.race ? DOUBLE_IN_A_RACE : DOUBLE);
    swallowing = soon && Math.hypot(event.clientX - spent.x, event.clientY - spent.y) < NEAR;
    (swallowing ? swallow : note)(event);
  }, true);
  addEventListener("pointerup", (event) => swallowing || note(event), true);
  addEventListener("click", (event) => swallowing && event.detail && swallow(event), true);
}
