/** @import { Inkwell, Pen } from "./inkwell.js" */
/** @import { Box, Point, Survey } from "./survey.js" */
/** @import { View } from "./view.js" */
/** @typedef {{town: ChartTown, at: Point, sign: string, label?: Box}} Plot */

/** Where a label may stand, as shares of its size away from the town: east, west, south, and so on. */
// biome-ignore format: one list
const BERTHS = [[1, 0], [-1, 0], [0, 1], [0, -1], [0.9, 0.8], [-0.9, 0.8], [0.9, -0.8], [-0.9, -0.8]];

/** @param {Point} middle @param {number} halfWidth @param {number} halfHeight @returns {Box} */
export const boxAbout = ({ x, y }, halfWidth, halfHeight) => ({
  left: x - halfWidth,
  top: y - halfHeight,
  right: x + halfWidth,
  bottom: y + halfHeight,
});

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {Box} box @param {View} view */
const isInside = (box, view) =>
  box.left >= 2 && box.top >= 2 && box.right <= view.width - 2 && box.bottom <= view.height - 2;

/** Draws the towns, and gives names to as many as have room. */
export class Labels {
  /** A label keeps its berth while it can, so that a drag does not shuffle them. @type {Map<ChartTown, number[]>} */
  #berths = new Map();
  /** The towns as last drawn. @type {Plot[]} */
  plots = [];

  /**
   * Gives each town in view a sign, or a dot where signs would crowd.
   * @param {Survey} survey @param {View} view @param {(town: ChartTown) => number} urgency
   */
  plot(survey, view, urgency) {
    this.plots = [];
    for (const town of survey.towns.toSorted((a, b) => urgency(b) - urgency(a))) {
      const at = view.toPixel(survey.standing(town));
      if (!view.shows(at, 16)) continue;
      const crowds = (/** @type {Plot} */ other) => overlap(boxAbout(at, 10, 9), signBox(other));
      const fits = view.scale >= (town.major ? 7 : 14) && !this.plots.some(crowds);
      this.plots.push({ town, at, sign: fits ? town.sign : "dot" });
    }
  }

  /** @param {Pen} pen @param {Inkwell} ink @param {(town: ChartTown) => boolean} visited */
  paintSigns(pen, ink, visited) {
    for (const { town, at, sign } of this.plots.toSorted((a, b) => a.at.y - b.at.y)) {
      ink.glyph(pen, sign, at, town.major ? 1.15 : 1, visited(town) ? "red" : "land");
    }
  }

  /** @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view @param {Box[]} obstacles */
  paintNames(pen, ink, survey, view, obstacles) {
    const taken = [...obstacles];
    const signs = this.plots.map(signBox);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineWidth = 4;
    pen.strokeStyle = ink.colour("vellum", 0.88);
    this.plots.forEach((plot, rank) => {
      const { town, at } = plot;
      if (!view.shows(at, 0)) return;
      const size = (town.major ? 14 : 12) + (view.scale > 45 ? 2 : view.scale < 14 ? -1 : 0);
      pen.font = `${town.major ? "bold" : "normal"} ${size}px ${ink.font}`;
      const lines = fold(town.name);
      const halfWidth = Math.max(...lines.map((line) => pen.measureText(line).width)) / 2 + 2;
      const halfHeight = (lines.length * (size + 1)) / 2 + 1;
      const own = signs[rank];
      for (const berth of [this.#berths.get(town) ?? BERTHS[0], ...BERTHS]) {
        const x = at.x + berth[0] * (halfWidth + own.right - at.x + 1);
        const y = at.y + berth[1] * (halfHeight + (berth[1] < 0 ? at.y - own.top : own.bottom - at.y) + 1);
        const box = boxAbout({ x, y }, halfWidth, halfHeight);
        // A name may cover the dot of a lesser town, or a crowded coast would have no names at all.
        const hides = (/** @type {Box} */ sign, /** @type {number} */ i) =>
          i !== rank && (i < rank || this.plots[i].sign !== "dot") && overlap(box, sign);
        if (!isInside(box, view) || taken.some((other) => overlap(box, other)) || signs.some(hides)) continue;
        pen.fillStyle = ink.colour(town.major ? "red" : "ink");
        lines.forEach((line, i) => {
          const baseline = y + (i - (lines.length - 1) / 2) * (size + 1);
          pen.strokeText(line, x, baseline);
          pen.fillText(line, x, baseline);
        });
        taken.push(box);
        plot.label = box;
        this.#berths.set(town, berth);
        return;
      }
    });
    letterSeas(pen, ink, survey, view, [...taken, ...signs]);
  }

  /** The town whose sign is nearest within reach, or else whose name is there. @param {Point} pixel @param {number} reach */
  townNear(pixel, reach) {
    const distance = (/** @type {Plot} */ { at }) => Math.hypot(at.x - pixel.x, at.y - pixel.y);
    const [nearest] = this.plots.filter((plot) => distance(plot) <= reach).sort((a, b) => distance(a) - distance(b));
    return (nearest ?? this.plots.find(({ label }) => label && overlap(label, boxAbout(pixel, 0, 0))))?.town;
  }
}

/** Names the seas that nothing else stands on. @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view @param {Box[]} taken */
function letterSeas(pen, ink, survey, view, taken) {
  pen.fillStyle = ink.colour("verdigris", 0.85);
  for (const sea of survey.base.seas) {
    const at = view.toPixel(sea);
    if (!view.shows(at, 0)) continue;
    const text = [...sea.name].join("\u200a");
    pen.font = `italic 100px ${ink.font}`;
    const ems = pen.measureText(text).width / 100;
    const size = Math.floor(Math.min((sea.span * view.across) / ems, 24));
    const box = boxAbout(at, (size * ems) / 2, size / 2);
    if (size < 10 || !isInside(box, view) || taken.some((other) => overlap(box, other))) continue;
    pen.font = `italic ${size}px ${ink.font}`;
    pen.fillText(text, at.x, at.y);
  }
}

/** @param {Plot} plot */
function signBox({ at, sign }) {
  return sign === "dot" ? boxAbout(at, 3, 3) : boxAbout({ x: at.x, y: at.y - 3 }, 10, 9);
}

/** Breaks a long name at the space nearest to its middle. @param {string} name */
function fold(name) {
  const off = (/** @type {number} */ i) => Math.abs(i - name.length / 2);
  const [space] = [...name.matchAll(/ /g)].map((match) => match.index).sort((a, b) => off(a) - off(b));
  return name.length > 15 && space ? [name.slice(0, space), name.slice(space + 1)] : [name];
}
