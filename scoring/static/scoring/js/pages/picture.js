// Draws a result's picture, as sheets/display/picture.py describes it. It is loaded when a result is shared.

/**
 * @typedef {{name: string, figure: number | string, side: number, rank: number, leads: boolean}} Row
 * @typedef {{title: string, about: string, rows: Row[], lines: string[]}} Picture
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{size: number, colour: string, family?: string, align?: CanvasTextAlign}} Type
 */

const WIDTH = 1080;
const HEIGHT = 1350;
const MARGIN = 70;
const GAP = 18;
// The light theme's colours, whichever the phone has.
const [FELT, PAPER, GOLD, INK] = ["#14432f", "#faf5e9", "#f3cf6b", "#211e18"];
const SIDES = [INK, "#1d5596", "#a83a1c", "#276327", "#6b3a9c", "#775200", "#09616c"];
const theme = getComputedStyle(document.documentElement);
const [SANS, SERIF] = ["--sans", "--serif"].map((name) => theme.getPropertyValue(name));

const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(text: string, width: number) => string[]} */
function wrapped(text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Write in the middle of a box, wrapping and then shrinking until the text is whole.
 * @type {(text: string, box: Box, type: Type) => void} */
function fill(text, box, type) {
  const { size, colour, family = SANS, align = "center" } = type;
  pen.font = `600 ${size}px ${family}`;
  const [lines, step] = [wrapped(text, box.width), 1.2 * size];
  const fits =
    lines.length * step <= box.height && lines.every((line) => pen.measureText(line).width <= box.width);
  if (!fits && size > 12) return fill(text, box, { ...type, size: size - 2 });
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  const x = box.x + (align === "left" ? 0 : box.width / 2);
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, x, box.y + box.height / 2 + (index - (lines.length - 1) / 2) * step);
  }
}

/** Older phones have no `roundRect`, so a thick stroke rounds the corners. @type {(box: Box, colour: string) => void} */
function tile({ x, y, width, height }, colour) {
  const radius = 26;
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineJoin: "round", lineWidth: 2 * radius });
  pen.beginPath();
  pen.rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius);
  pen.stroke();
  pen.fill();
}

/** @type {(y: number, height: number) => Box} */
const band = (y, height) => ({ x: MARGIN, y, width: WIDTH - 2 * MARGIN, height });

/** @type {(row: Row) => string} */
const labelOf = ({ name, rank, leads }) => (leads && !rank ? `★\u00a0${name}` : name);

/** Two sides, as on the sheet. @type {(rows: Row[], room: Box) => void} */
function drawDuel(rows, room) {
  const width = (room.width - GAP) / 2;
  for (const [index, row] of rows.entries()) {
    const box = { x: room.x + index * (width + GAP), y: room.y + 50, width, height: room.height - 100 };
    const [inside, colour] = [{ x: box.x + 24, width: width - 48 }, SIDES[row.side]];
    tile(box, row.leads ? GOLD : PAPER);
    fill(labelOf(row), { ...inside, y: box.y + 20, height: 140 }, { size: 54, colour });
    fill(`${row.figure}`, { ...inside, y: box.y + 150, height: box.height - 170 }, { size: 250, colour });
  }
}

/** @type {(rows: Row[], room: Box) => void} */
function drawList(rows, room) {
  const step = Math.min(room.height / rows.length, 170);
  for (const [index, row] of rows.entries()) {
    const y = room.y + (room.height - step * rows.length) / 2 + index * step;
    const [box, colour] = [band(y, step - 10), SIDES[row.side]];
    tile(box, row.leads ? GOLD : PAPER);
    if (row.rank)
      fill(`${row.rank}`, { ...box, x: box.x + 20, width: 80 }, { size: 60, colour, family: SERIF });
    const x = box.x + (row.rank ? 120 : 40);
    fill(labelOf(row), { ...box, x, width: WIDTH - MARGIN - 190 - x }, { size: 56, colour, align: "left" });
    fill(`${row.figure}`, { ...box, x: WIDTH - MARGIN - 180, width: 160 }, { size: 90, colour });
  }
}

/** @type {(picture: Picture, day?: string) => Promise<File>} `day` is written in the phone's own zone. */
export async function draw({ title, about, rows, lines }, day) {
  const date = day && new Date(day).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  fill(title, band(60, 240), { size: 96, colour: PAPER, family: SERIF });
  fill([about, date].filter(Boolean).join(" · "), band(300, 60), { size: 42, colour: GOLD });
  const room = band(390, lines.length ? 570 : 800);
  (rows.length === 2 && !rows[0].rank ? drawDuel : drawList)(rows, room);
  for (const [index, line] of lines.entries()) {
    fill(line, band(index ? 1010 + 66 * index : 965, index ? 62 : 108), {
      size: index ? 40 : 54,
      colour: index ? GOLD : PAPER,
    });
  }
  fill("Marquoir", band(1235, 70), { size: 46, colour: PAPER, family: SERIF });
  const blob = await new Promise((done) => canvas.toBlob(done));
  return new File([blob], "marquoir.png", { type: "image/png" });
}
