// Share the board between the regions, so that the cards are as large as will fit and nothing scrolls.

import { shape } from "./shapes.js";
import { state } from "./state.js";

const GAP = 6;
const LINE = 15; // the height of a line under a zone
const LETTER = 6;
const SMALLEST = 14;
const FINGER = 26; // cards narrower than this are hard to hit, and cost a layout dearly
const SHARES = [0.16, 0.22, 0.28, 0.34, 0.4, 0.46, 0.52, 0.58, 0.64, 0.7, 0.76, 0.84];

/** Each block with its box, and with a box for each of its pieces and free cells. */
export function layOut(blocks, w, h) {
  const zoom = Math.max(1, Math.min(w, h) / 380);
  const held = blocks.some((block) => block.look === "hand");
  const region = (name, largest, weight) => {
    const own = blocks.filter((block) => block.region === name);
    return own.length ? leaf(own, largest * zoom, weight) : null;
  };
  const has = (name, look) => blocks.some((block) => block.region === name && block.look === look);
  const shared = region("shared", held && !has("own", "grid") ? 88 : 52, has("shared", "scatter") ? 2.5 : 1.4);
  const own = !held || has("own", "grid") ? region("own", 84, held ? 2 : 3) : region("own", 52, 0.5);
  const few = blocks.every((block) => block.look !== "hand" || block.pieces.length < 7);
  const crowded = held && blocks.filter((block) => block.region === "own").length > 3;
  const table = split(shared, own, w > h || crowded);
  const hand = split(region("trays", 52, 0.8), region("hand", few ? 104 : 88, 1.4), false);
  return split(table, hand, false)?.({ x: 0, y: 0, w, h }).places() ?? [];
}

/** A part of the board is a function from a box to its `score` there and its `places`. This one joins two. */
function split(first, second, sideways) {
  if (!first || !second) return first ?? second;
  return (box) => {
    const cuts = SHARES.flatMap((share) => {
      const [w, h] = [Math.round(box.w * share), Math.round(box.h * share)];
      const stacked = [{ ...box, h }, { ...box, y: box.y + h, h: box.h - h }];
      const beside = [{ ...box, w }, { ...box, x: box.x + w, w: box.w - w }];
      return sideways ? [stacked, beside] : [stacked];
    });
    const tried = cuts.map(([one, other]) => {
      const [a, b] = [first(one), second(other)];
      return { score: a.score + b.score, places: () => [...a.places(), ...b.places()] };
    });
    return tried.reduce((best, each) => (each.score > best.score ? each : best));
  };
}

function leaf(blocks, largest, weight) {
  const flows = new Map();
  const flowed = (width, room) => {
    const key = `${width} ${room}`;
    if (!flows.has(key)) flows.set(key, flow(blocks, width, room));
    return flows.get(key);
  };
  return (box) => {
    let width = Math.round(largest);
    const fits = (laid) => laid.h <= box.h && laid.w <= box.w;
    while (width > SMALLEST && !fits(flowed(width, box.w))) width -= width > 60 ? 4 : 2;
    const laid = flowed(width, box.w);
    const spare = blocks[0].look === "hand" ? 0 : Math.log(1 + Math.max(0, box.h - laid.h)) / 500;
    return { score: weight * (Math.log(width) - (FINGER / width) ** 3) + spare - (fits(laid) ? 0 : 10), places: () => settle(laid, box) };
  };
}

/** Blocks in rows, like words in a paragraph. A row of like zones that wraps is cut evenly. */
function flow(blocks, width, room) {
  const items = blocks.map((block) => measure(block, width, room - GAP));
  const rows = [];
  for (const item of items) {
    let row = rows.at(-1);
    if (!row || row.w + item.w > room || breaks(item, row, items, room)) rows.push((row = { items: [], w: 0, h: 0 }));
    row.items.push(item);
    row.w += item.w;
    row.h = Math.max(row.h, item.h);
  }
  return { rows, w: Math.max(...rows.map((row) => row.w)), h: rows.reduce((sum, row) => sum + row.h, 0) };
}

function breaks(item, row, items, room) {
  const alike = (other) => other.block.look === "pile" && other.block.zone.family === item.block.zone?.family;
  const count = items.filter(alike).length;
  const even = Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(room / item.w))));
  return count > 1 && row.items.filter(alike).length >= even;
}

function measure(block, width, room) {
  const card = block.owner === null ? width : Math.min(width, Math.max(44, width * 0.6));
  const laid = shape(block, card, room);
  const text = block.lines.map((line) => Math.min(line.badge ? 150 : 76, line.text.length * LETTER * (line.long ? 0.6 : 1) + (line.badge ? 8 : 4)));
  const lines = block.lines.reduce((sum, line) => sum + (line.long ? 2 : 1), 0);
  return { block, card, laid, w: Math.max(laid.w, ...text) + GAP, h: laid.h + lines * LINE + GAP };
}

function settle({ rows, h }, box) {
  const air = Math.max(0, box.h - h) / (rows.length + 1);
  let y = box.y + (rows[0].items[0].block.look === "hand" ? air * (rows.length + 1) : air);
  return rows.flatMap((row) => {
    const gap = Math.min(10, Math.max(0, box.w - row.w) / (row.items.length + 1));
    const level = row.items.some((item) => item.block.look === "cascade");
    let x = box.x + (box.w - row.w - gap * (row.items.length - 1)) / 2;
    const tallest = Math.max(...row.items.map((item) => item.laid.h));
    const places = row.items.map((item) => {
      const drop = level ? 0 : Math.min((tallest - item.laid.h) / 2, row.h - item.h);
      const place = placed(item, x, y + GAP / 2 + drop);
      x += item.w + gap;
      return place;
    });
    y += row.h + air;
    return places;
  });
}

function placed({ block, card, laid, w }, left, y) {
  const x = left + (w - laid.w) / 2;
  const box = (spot) => ({ ...spot, x: x + spot.x, y: y + spot.y, w: card, h: card * state.game.ratio });
  return {
    ...block,
    x,
    y,
    w: laid.w,
    h: laid.h,
    slot: box({ x: 0, y: 0 }),
    caption: { x: left + 1, y: y + laid.h + 2, w: w - 2 },
    pieces: block.pieces.map((piece, index) => ({ ...piece, ...box(laid.spots[index]) })),
    cells: (laid.cells ?? []).map(box),
  };
}
