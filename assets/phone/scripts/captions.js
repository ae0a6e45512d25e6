// What is written under a zone, broken into lines that all show.

export const LINE = 14; // pixels

const pen = document.createElement("canvas").getContext("2d");
const widths = new Map();

function widthOf(text) {
  if (!widths.has(text)) {
    pen.font = `11px ${getComputedStyle(document.body).fontFamily}`;
    if (widths.size > 2000) widths.clear();
    widths.set(text, Math.ceil(pen.measureText(text).width) + 1);
  }
  return widths.get(text);
}

/** Each line with its `rows`, which are no wider than the zone unless they must be; and their size together. */
export function caption(lines, zoneWidth, room) {
  const broken = lines.map((line) => {
    const [padding, most] = line.badge ? [8, 140] : [0, 64];
    const rows = [];
    for (const word of line.text.split(" ")) {
      const longer = `${rows.at(-1)} ${word}`;
      if (rows.length && widthOf(longer) + padding <= Math.min(room, Math.max(zoneWidth, most))) rows[rows.length - 1] = longer;
      else rows.push(word);
    }
    return { ...line, rows, w: Math.max(...rows.map(widthOf)) + padding };
  });
  return { lines: broken, w: Math.max(0, ...broken.map((line) => line.w)), h: broken.reduce((sum, line) => sum + line.rows.length * LINE + 1, 0) };
}
