// The addresses of the table's own card art.

import { make } from "./dom.js";
import { state } from "./state.js";

const SMALLEST = 160; // so that a card which moves between zones seldom needs a second picture

export const written = (card) => Boolean(card.text || card.rules);

export function address(card, width) {
  const { pictures, widths } = state.game;
  const wanted = Math.max(SMALLEST, width * Math.min(devicePixelRatio, 2.5));
  const size = widths.find((each) => each >= wanted) ?? widths.at(-1);
  return card.id ? `${pictures}face/${size}/${encodeURIComponent(card.id)}.png` : `${pictures}back/${size}/${card.back}.png`;
}

export function picture(card, width) {
  return Object.assign(make("img"), { src: address(card, width), alt: card.title ?? "", draggable: false });
}
