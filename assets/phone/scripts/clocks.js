// The game's clocks, which run on by themselves between the table's words.

import { $, write } from "./dom.js";
import { changed, state } from "./state.js";

const DAY = 86400000;

export const dated = (seconds, parts) => new Date(seconds * 1000).toLocaleString("en-GB", parts);
export const DATE = { weekday: "short", day: "numeric", month: "short" };
export const TIME = { hour: "2-digit", minute: "2-digit" };

export function setClocks(message) {
  state.clocks = { ...message, heard: performance.now() };
  changed();
}

function length(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 7200) return seconds >= 172800 ? `${Math.round(seconds / 86400)} days` : `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** What the clocks say now; nothing if the game has none. */
export function clockText() {
  if (!state.clocks || !state.view) return "";
  const { running, heard, timer, turn, span, began } = state.clocks;
  const now = state.clocks.now + (running ? performance.now() - heard : 0);
  if (state.game.calendar) {
    if (!span || state.view.phase === "over") return span || state.view.phase === "over" ? "" : "The days have not begun";
    const days = Math.max(1, Math.ceil((span[1] - span[0]) / DAY));
    const ends = dated(began + span[1] / 1000, { ...DATE, ...TIME });
    return `Day ${Math.min(days, Math.floor((now - span[0]) / DAY) + 1)} of ${days} · ends ${ends}`;
  }
  const left = [timer !== null && `${length(timer - now)} left`, turn !== null && `${length(turn - now)} for this turn`];
  return [state.game.patience && length(Math.floor(now / 1000) * 1000), ...left].filter(Boolean).join(" · ");
}

export function drawClocks() {
  const chip = $("facts").querySelector('[data-key="clock"]');
  if (chip) write(chip, clockText());
}

setInterval(drawClocks, 250);
