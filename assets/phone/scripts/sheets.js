// What lies over the table for a moment: a notice, a card shown large, a menu, a page to read.

import { buzz } from "./device.js";
import { $, make } from "./dom.js";
import { picture } from "./pictures.js";

let fading = 0;

export function tell(text, kind = "") {
  if (!text) return;
  Object.assign($("notice"), { textContent: text, className: kind, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(hush, 1800 + 45 * text.length);
}

export function refuse(reason) {
  tell(reason, "refusal");
  buzz(25);
}

export function hush() {
  $("notice").hidden = true;
}

/** Show a card large, or with null stop. */
export function magnify(card) {
  $("loupe").hidden = !card;
  if (card) $("loupe").replaceChildren(picture(card, 384), make("figcaption", "", card.title));
}

export function sheet(heading, elements, kind = "page") {
  $("heading").textContent = heading;
  $("content").replaceChildren(...elements);
  Object.assign($("sheet"), { hidden: false, onclick: (event) => event.target === $("sheet") && closeSheet() });
  $("sheet").dataset.kind = kind;
  $("close").onclick = closeSheet;
}

export function closeSheet() {
  $("sheet").hidden = true;
}

/** Each item has a `label`, and an `act` that is given the time of the tap. */
export function menu(heading, items) {
  const buttons = items.map(({ label, act }) => {
    const onclick = (event) => {
      closeSheet();
      act(event.timeStamp);
    };
    return Object.assign(make("button", "", label), { onclick });
  });
  sheet(heading, buttons, "menu");
}
