// How the cards of one zone lie. A shape has a size, and a spot for each piece and free cell, in pixels.

import { written } from "./pictures.js";
import { state } from "./state.js";

const FAN = 0.36; // of a card's width, which shows under the next
const MANY = 9; // past this, written cards are told apart by their whole titles
const CASCADE = 0.36;
const CASCADE_ROOM = 1.35;

/** The shape of a block whose cards are `w` wide, in `room` across. */
export function shape(block, w, room) {
  return SHAPES[block.look](block, w, w * state.game.ratio, room);
}

function line(pieces, w, h, step) {
  const spots = pieces.map((_, index) => ({ x: index * step, y: 0 }));
  return { w: w + step * Math.max(0, pieces.length - 1), h, spots };
}

/** Rows that overlap like tiles on a roof, with `step` between cards at the least and `loose` at the most. */
function tiled(count, w, h, room, step, loose) {
  const rows = Math.max(1, Math.ceil(count / Math.max(1, Math.floor((room - w) / step) + 1)));
  const across = Math.max(1, Math.ceil(count / rows));
  const gap = Math.min(loose, (room - w) / Math.max(1, across - 1));
  const spots = Array.from({ length: count }, (_, at) => ({ x: (at % across) * gap, y: Math.floor(at / across) * h * 0.46 }));
  return { w: w + gap * (across - 1), h: h + (rows - 1) * h * 0.46, spots };
}

const SHAPES = {
  pile: ({ pieces }, w, h) => line(pieces, w, h, 0),
  fan: ({ pieces }, w, h, room) => tiled(pieces.length, w, h, room, w * FAN, w * FAN),
  row: ({ pieces }, w, h, room) => tiled(pieces.length, w, h, room, w * FAN, w * 1.06),

  hand({ pieces }, w, h, room) {
    const many = pieces.length > MANY && pieces.some(({ card }) => written(card));
    const step = many ? w * 0.92 : Math.max(25, w * 0.3);
    const laid = tiled(pieces.length, w, h, room, step, w * 1.04);
    const lift = state.game.race ? 0 : 14;
    const spots = laid.spots.map(({ x, y }) => ({ x: x + (room - laid.w) / 2, y: y + lift }));
    return { w: room, h: laid.h + lift, spots };
  },

  tray({ pieces }, w, h, room) {
    const wide = Math.max(w, Math.min(w * 4, room / state.trays.length - 7));
    return { ...line(pieces, w, h, Math.min(w * 0.6, (wide - w) / Math.max(1, pieces.length - 1))), w: wide };
  },

  cascade({ pieces }, w, h) {
    const step = w * Math.min(CASCADE, CASCADE_ROOM / Math.max(1, pieces.length - 1));
    return { w, h: h + w * CASCADE_ROOM, spots: pieces.map((_, index) => ({ x: 0, y: index * step })) };
  },

  cross({ pieces }, w, h) {
    const { players, clockwise } = state.game;
    const [across, down] = [w * 0.8, h * 0.4];
    const spots = pieces.map(({ card }, index) => {
      const angle = (((card.by ?? index) - state.seat) / players) * 2 * Math.PI * (clockwise ? -1 : 1);
      return { x: across * (1 + Math.sin(angle)), y: down * (1 + Math.cos(angle)) };
    });
    return { w: w + 2 * across, h: h + 2 * down, spots };
  },

  grid({ pieces, free }, w, h) {
    const taken = pieces.map(({ card }) => card.cell ?? [0, 0]);
    const all = taken.length + free.length ? [...taken, ...free] : [[0, 0]];
    const [left, top] = [0, 1].map((axis) => Math.min(...all.map((cell) => cell[axis])));
    const spot = ([column, row]) => ({ x: (column - left) * (w + 2), y: (row - top) * (h + 2) });
    const far = (axis) => Math.max(...all.map((cell) => spot(cell)[axis]));
    const cells = free.map((cell) => ({ ...spot(cell), id: String(cell) }));
    return { w: far("x") + w, h: far("y") + h, spots: taken.map(spot), cells };
  },

  scatter({ name, pieces }, w, h, room) {
    const keys = state.things.get(name) ?? [];
    const step = w * 1.12;
    const rows = Math.max(1, Math.ceil(keys.length / Math.max(1, Math.floor(room / step))));
    const across = Math.max(1, Math.ceil(keys.length / rows));
    const spots = pieces.map(({ key }) => {
      const at = keys.indexOf(key);
      return { x: (room - across * step + step - w) / 2 + (at % across) * step, y: Math.floor(at / across) * h };
    });
    return { w: room, h: rows * h, spots };
  },
};
