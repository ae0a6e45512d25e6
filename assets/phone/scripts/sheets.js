// What lies over the table for a moment: a notice, a card shown large, a menu, a page to read.

import { spend } from "./calm.js";
import { buzz } from "./device.js";
import { $, button, group, make } from "./dom.js";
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

/** Show a card large with all its words, and perhaps some buttons, until the next tap. With null, stop. */
export function magnify(card, buttons = []) {
  $("loupe").hidden = !card;
  if (!card) return;
  const words = [card.text, ...(card.rules ?? [])].filter(Boolean).map((text) => make("p", "", text));
  const choices = group("div", "choices", [...buttons, button("Close", null)]);
  $("loupe").replaceChildren(picture(card, 384), group("figcaption", "", [make("h2", "", card.title), ...words, choices]));
  $("loupe").onclick = () => {
    spend();
    magnify(null);
  };
}

export function sheet(heading, elements, kind = "page") {
  spend();
  hush();
  $("heading").textContent = heading;
  $("content").replaceChildren(...elements);
  Object.assign($("sheet"), { hidden: false, onclick: (event) => event.target === $("sheet") && dismiss() });
  $("sheet").dataset.kind = kind;
  $("content").scrollTop = 0;
  $("close").onclick = dismiss;
}

export function dismiss() {
  spend();
  closeSheet();
}

export function closeSheet() {
  $("sheet").hidden = true;
}

/** Each item has a `label`, and an `act` that is given the time of the tap. A `menu` of moves leaves the hand in sight. */
export function menu(heading, items, kind = "menu") {
  const buttons = items.map(({ label, act }) => button(label, (event) => {
    dismiss();
    act(event.timeStamp);
  }));
  sheet(heading, [group("div", "choices", buttons)], kind);
}
