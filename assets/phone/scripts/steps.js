// Keep step with the table: show each moment of a move for its time, and results when the big screen does.

import { state } from "./state.js";

const FLIGHT = 400; // milliseconds for the cards to get there
const STILL = { offers: [], gestures: [], talk: [], buttons: [], selections: [], dials: [], asked: [], window: null, looking: false };

let moments = [];
let latest = null;
let whole = false; // whether the view that follows the moments has come
let timer = 0;
let show = null;

export function showViewsWith(shower) {
  show = shower;
}

export function forgetSteps() {
  clearTimeout(timer);
  [moments, latest, timer] = [[], null, 0];
}

export function takeMoment(moment) {
  if (!state.view) return;
  if (whole) moments = [];
  whole = false;
  moments.push(moment);
  if (!timer) next();
}

export function takeView(view) {
  [latest, whole] = [view, true];
  if (view.showing === false) moments = [];
  if (!timer || view.showing === false) next();
}

/** Go on from an announcement. Returns whether there was one. */
export function skip() {
  const held = Boolean(timer);
  if (held) next();
  return held;
}

function next() {
  clearTimeout(timer);
  timer = 0;
  const moment = moments.shift();
  if (moment) {
    timer = setTimeout(next, moment.hold + (state.view.moment ? 0 : FLIGHT));
    show({ ...state.view, ...STILL, ...moment.figures, zones: moment.zones, phase: "playing", news: [], moment });
  } else if (whole && latest.showing && latest.phase === "round" && state.view) {
    show({ ...state.view, ...STILL, log: latest.log, showing: true }); // the view has the next deal already
  } else if (whole) {
    show(latest);
  }
}
