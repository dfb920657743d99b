import { circle, flood, rule } from "./inkwell.js";
import { boxAbout } from "./labels.js";
import { outlineOf, sameCell } from "./survey.js";

/** @import { Colour, Inkwell, Pen } from "./inkwell.js" */
/** @import { Box, Point, Survey } from "./survey.js" */
/** @import { View } from "./view.js" */
/** @typedef {{cell: ChartCell, box: Box}} Pin */
/** @typedef {{at: Point, facing: number}} Walker */

/** The colour and radius of each kind of pin. @type {Record<string, [Colour, number]>} */
const PINS = {
  hero: ["red", 12],
  goal: ["gold", 10.5],
  player: ["sepia", 11],
  quest: ["verdigris", 8],
  grave: ["ink", 8],
};
/** Pins in one cell lean apart, by these angles. */
const LEANS = [0, 0.95, -0.95, 1.75, -1.75];

/** @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view @param {Point} from @param {ChartCell[]} route */
export function paintRoute(pen, ink, survey, view, from, route) {
  if (route.length === 0) return;
  const steps = [from];
  for (const cell of route) {
    const { x, y } = survey.standing(cell);
    steps.push({ x: view.nearest(x, steps[steps.length - 1].x), y });
  }
  const eased = steps.map((p, i) => {
    if (i === 0 || i === route.length || survey.isOnWay(route[i - 1])) return p;
    return { x: (steps[i - 1].x + 2 * p.x + steps[i + 1].x) / 4, y: (steps[i - 1].y + 2 * p.y + steps[i + 1].y) / 4 };
  });
  // Traced from the far end, the dots stay put while the hero walks.
  const path = view.trace([outlineOf(eased.reverse())], false);
  rule(pen, path, ink.colour("vellum", 0.9), 7);
  rule(pen, path, ink.colour("red"), 1.2);
  rule(pen, path, ink.colour("red"), 4.5, [0, 8]);
}

/** Joins cells with straight threads. @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view @param {ChartCell[][]} threads */
export function paintThreads(pen, ink, survey, view, threads) {
  for (const ends of threads) {
    const [from, to] = ends.map((cell) => survey.standing(cell));
    const path = view.trace([outlineOf([from, { x: view.nearest(to.x, from.x), y: to.y }])], false);
    rule(pen, path, ink.colour("vellum", 0.7), 4.5);
    rule(pen, path, ink.colour("red"), 1.5);
  }
}

/** Rings a spot like a gunner's sight. @param {Pen} pen @param {Inkwell} ink @param {Point} at @param {Colour} colour @param {number} radius */
export function paintRing(pen, ink, at, colour, radius) {
  const ring = circle(at, radius);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    ring.moveTo(at.x + dx * (radius - 2), at.y + dy * (radius - 2));
    ring.lineTo(at.x + dx * (radius + 3), at.y + dy * (radius + 3));
  }
  rule(pen, ring, ink.colour("vellum", 0.8), 4);
  rule(pen, ring, ink.colour(colour), 1.6);
}

/**
 * Pins the graves, the quests, other players, the goal and the hero, in that order from the back.
 * @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view @param {ChartMarks} marks @param {Walker} hero
 * @returns {Pin[]} from the front
 */
export function paintPins(pen, ink, survey, view, marks, hero) {
  /** @type {{kind: string, cell: ChartCell, lean: number}[]} */
  const wanted = [];
  const goal = marks.goal ? [marks.goal] : [];
  const heroes = marks.draft ? [] : [marks.hero];
  const kinds = { hero: heroes, goal, player: marks.players, quest: marks.quests, grave: marks.graves };
  for (const [kind, cells] of Object.entries(kinds)) {
    for (const cell of cells ?? []) {
      const here = wanted.filter((pin) => sameCell(pin.cell, cell));
      if (!here.some((pin) => pin.kind === kind)) wanted.push({ kind, cell, lean: LEANS[here.length] });
    }
  }
  /** @type {Pin[]} */
  const pins = [];
  for (const { kind, cell, lean } of wanted.reverse()) {
    const tip = view.toPixel(kind === "hero" ? hero.at : survey.standing(cell));
    if (!view.shows(tip, 0)) {
      if (kind === "goal") pins.unshift({ cell, box: pointAway(pen, ink, view, tip) });
    } else if (kind === "hero" && marks.sailing) {
      ink.blot(pen, { x: tip.x, y: tip.y - 10 }, 28, "vellum", 0.9);
      ink.glyph(pen, "ship", tip, hero.facing * 1.1);
      pins.unshift({ cell, box: boxAbout({ x: tip.x, y: tip.y - 12 }, 18, 18) });
    } else {
      if (view.scale >= 14 && survey.townAt.has(survey.indexOf(cell))) tip.y -= 9;
      pins.unshift({ cell, box: paintPin(pen, ink, kind, tip, lean, lean ? 16 : 7) });
    }
  }
  return pins;
}

/** Holds the goal's pin inside the edge, pointing the way. @param {Pen} pen @param {Inkwell} ink @param {View} view @param {Point} far */
function pointAway(pen, ink, view, far) {
  const [dx, dy] = [far.x - view.width / 2, far.y - view.height / 2];
  const share = Math.min((view.width / 2 - 6) / Math.abs(dx), (view.height / 2 - 6) / Math.abs(dy));
  const tip = { x: view.width / 2 + dx * share, y: view.height / 2 + dy * share };
  // The buttons have the lower right corner.
  if (tip.x > view.width - 64 && tip.y > view.height - 160) {
    if (tip.y > view.height - 80) Object.assign(tip, { x: view.width - 64, y: view.height - 6 });
    else tip.y = view.height - 164;
  }
  return paintPin(pen, ink, "goal", tip, Math.atan2(-dx, dy), 9);
}

/** @param {Pen} pen @param {Inkwell} ink @param {string} kind @param {Point} tip @param {number} lean @param {number} stem */
function paintPin(pen, ink, kind, tip, lean, stem) {
  const [colour, radius] = PINS[kind];
  const head = { x: tip.x + Math.sin(lean) * (radius + stem), y: tip.y - Math.cos(lean) * (radius + stem) };
  const shape = new Path2D();
  shape.moveTo(tip.x, tip.y);
  shape.arc(head.x, head.y, radius, lean + Math.PI / 2 + 0.55, lean + Math.PI / 2 - 0.55);
  shape.closePath();
  rule(pen, shape, ink.colour("vellum", 0.9), 4.5);
  flood(pen, shape, ink.colour(colour));
  rule(pen, shape, ink.colour("ink"), 1);
  ink.glyph(pen, kind === "player" ? "hero" : kind, head);
  return boxAbout(head, radius + 1, radius + 1);
}
