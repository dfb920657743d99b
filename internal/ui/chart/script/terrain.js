import { circle, flood, penFor, scatter } from "./inkwell.js";
import { modulo } from "./survey.js";
import { ASPECT } from "./view.js";

/** @import { Colour, Inkwell, Pen } from "./inkwell.js" */
/** @import { Point, Survey } from "./survey.js" */
/** @import { View } from "./view.js" */
/** @typedef {{at: Point, wash?: Colour, glyph: string, size: number}} Mark */

/** The glyph of each ground, the share of spots that get one, and its wash. @type {Record<string, [string, number, Colour?]>} */
const COVER = {
  plains: ["grass", 0.3],
  forest: ["tree", 0.7, "leaf"],
  taiga: ["fir", 0.6, "leaf"],
  jungle: ["palm", 0.75, "leaf"],
  swamp: ["reeds", 0.85, "leaf"],
  tundra: ["moss", 0.4],
  ice: ["floe", 0.5, "sea"],
  highlands: ["hill", 0.8, "ochre"],
  mountains: ["peak", 1, "ochre"],
  steppe: ["grass", 0.4, "ochre"],
  savanna: ["thorn", 0.3, "ochre"],
  desert: ["dune", 0.35, "ochre"],
  beach: ["sand", 0.9, "ochre"],
  sea: ["wave", 0.016],
};

/**
 * Scatters marks over the view, from back to front. They keep their size, so a closer view has more.
 * @param {Survey} survey @param {View} view @returns {Generator<Mark>}
 */
export function* scatterMarks(survey, view) {
  const gap = view.scale < 14 ? 15 : view.scale < 45 ? 18 : 23;
  const perRow = Math.round((view.columns * ASPECT) / 2 ** (Math.ceil(2 * Math.log2(gap / view.scale)) / 2));
  const across = view.columns / perRow;
  const down = across * ASPECT * 0.85;
  const box = view.bounds(32);
  const groundAt = (/** @type {number} */ x, /** @type {number} */ y) => survey.ground(survey.cellAt({ x, y }));
  const [reachX, reachY] = [Math.min(7 / view.across + 0.12, 2), Math.min(5 / view.scale + 0.12, 2)];
  for (let row = Math.floor(box.top / down); row * down < box.bottom; row++) {
    for (let column = Math.floor(box.left / across) - 1; column * across < box.right; column++) {
      const luck = (/** @type {number} */ salt) => scatter(modulo(column, perRow), row, salt);
      const [x, y] = [(column + (row % 2) / 2 + luck(0) * 0.7) * across, (row + luck(1) * 0.7) * down];
      // Looking a little aside frays the straight borders between grounds.
      const atSea = groundAt(x, y) === "sea";
      const aside = groundAt(x + (luck(2) - 0.5) * 0.7, y + (luck(3) - 0.5) * 0.7);
      const cover = COVER[(atSea || aside === "sea" ? groundAt(x, y) : aside) ?? ""];
      if (!cover) continue;
      const [glyph, share, wash] = cover;
      const at = { x: (x - view.x) * view.across + view.width / 2, y: (y - view.y) * view.scale + view.height / 2 };
      const reach = atSea ? 3 : 1;
      const fits = (/** @type {number} */ side) =>
        [-1, 1].every((end) => (groundAt(x + side * reachX * reach, y + end * reachY * reach) === "sea") === atSea);
      const shown = luck(4) < share && fits(-1) && fits(1) && !nearWay(survey, view, x, y);
      yield { at, wash, glyph: shown ? glyph : "", size: (gap / 18) * (luck(5) < 0.5 ? 0.85 : 1.05) };
    }
  }
}

/** @param {Survey} survey @param {View} view @param {number} x @param {number} y */
function nearWay(survey, view, x, y) {
  const cell = survey.cellAt({ x, y });
  if (!survey.isOnWay(cell)) return false;
  const way = survey.standing(cell);
  return Math.min(Math.abs(view.nearest(way.x, x) - x) * view.across, Math.abs(way.y - y) * view.scale) < 12;
}

/** Tints the land on a tiny canvas, which blurs as it is enlarged. @param {Pen} pen @param {Inkwell} ink @param {View} view @param {Mark[]} marks */
export function paintWashes(pen, ink, view, marks) {
  const washes = document.createElement("canvas");
  const brush = penFor(washes, view.with({ density: 1 / 12 }));
  for (const { at, wash, size } of marks) if (wash) flood(brush, circle(at, 24 * size), ink.colour(wash, 0.095));
  pen.drawImage(washes, 0, 0, view.width, view.height);
}

/** @param {Pen} pen @param {Inkwell} ink @param {Mark[]} marks */
export function paintMarks(pen, ink, marks) {
  pen.globalAlpha = 0.85;
  for (const { at, glyph, size } of marks) if (glyph) ink.glyph(pen, glyph, at, size);
  pen.globalAlpha = 1;
}
