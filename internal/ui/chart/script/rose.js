import { circle, flood, rule } from "./inkwell.js";

/** @import { Colour, Inkwell, Pen } from "./inkwell.js" */
/** @import { Point, Survey } from "./survey.js" */
/** @import { View } from "./view.js" */

const WINDS = 32;
/** How far a rhumb line runs, in rows. */
const RHUMB_REACH = 34;
/** A line fades in stretches (from, to, share of ink), since a gradient is slow without a GPU. */
const RHUMB_FADE = [
  [0, 0.5, 1],
  [0.5, 0.7, 0.65],
  [0.7, 0.9, 0.3],
];

/** @param {Survey} survey @param {View} view */
const rosesOf = (survey, view) =>
  (survey.base.roses ?? []).map((rose) => ({
    at: view.toPixel(survey.standing(rose)),
    radius: Math.min(rose.room * 1.1 * view.across, 96),
  }));

/**
 * Rules the winds from each rose: the eight chief in black, the half winds green, the quarters red.
 * @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view
 */
export function paintRhumbs(pen, ink, survey, view) {
  const reach = RHUMB_REACH * view.scale;
  const strength = Math.min(0.5 + view.scale / 50, 1);
  pen.lineWidth = 1 / Math.max(view.density, 1.4);
  pen.lineCap = "butt";
  for (const { at } of rosesOf(survey, view).filter((rose) => view.shows(rose.at, reach))) {
    for (let wind = 0; wind < WINDS; wind += view.scale < 14 ? 2 : 1) {
      const angle = (2 * Math.PI * wind) / WINDS;
      const colour = wind % 4 === 0 ? "ink" : wind % 2 === 0 ? "verdigris" : "red";
      const [dx, dy] = [reach * Math.sin(angle), reach * Math.cos(angle)];
      for (const [from, to, share] of RHUMB_FADE) {
        pen.strokeStyle = ink.colour(colour, (colour === "verdigris" ? 0.32 : 0.2) * strength * share);
        pen.beginPath();
        pen.moveTo(at.x + dx * from, at.y + dy * from);
        pen.lineTo(at.x + dx * to, at.y + dy * to);
        pen.stroke();
      }
    }
  }
  pen.lineCap = "round";
}

/** @param {Pen} pen @param {Inkwell} ink @param {Survey} survey @param {View} view */
export function paintRoses(pen, ink, survey, view) {
  for (const { at, radius } of rosesOf(survey, view)) {
    if (radius >= 10 && view.shows(at, radius)) paintRose(pen, ink, at, radius);
  }
}

/** @param {Pen} pen @param {Inkwell} ink @param {Point} at @param {number} radius */
export function paintRose(pen, ink, at, radius) {
  const middle = { x: 0, y: 0 };
  const hair = 60 / Math.max(radius, 30);
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(radius / 100, radius / 100);
  flood(pen, circle(middle, 68), ink.colour("vellum", 0.8));
  pen.lineCap = "butt";
  rule(pen, circle(middle, 64), ink.colour("gold", 0.8), 7, [(64 * Math.PI) / WINDS]);
  for (const ring of [68, 60, 36]) rule(pen, circle(middle, ring), ink.colour("sepia"), hair);
  /** Each tier's count, turn, length, breadth and colour. @type {[number, number, number, number, Colour][]} */
  const tiers = [
    [8, 1 / 16, 56, 6, "gold"],
    [4, 1 / 8, 70, 9, "verdigris"],
    [4, 0, 84, 12, "red"],
  ];
  for (const [count, turn, length, breadth, colour] of tiers) {
    for (let i = 0; i < count; i++) {
      pen.save();
      pen.rotate(2 * Math.PI * (turn + i / count));
      for (const side of [-1, 1]) {
        const half = new Path2D(`M0 0V${-length}L${side * breadth} ${-breadth * (2.7 - breadth / 7)}z`);
        flood(pen, half, ink.colour(side < 0 ? "vellum" : colour));
        rule(pen, half, ink.colour("sepia"), hair);
      }
      pen.restore();
    }
  }
  const lily = new Path2D("M0-108q8 12 2 21q7-10 12-3q-7-1-9 8H-5q-2-9-9-8q5-7 12 3q-6-9 2-21z");
  for (const gilt of [lily, circle(middle, 5)]) {
    flood(pen, gilt, ink.colour("gold"));
    rule(pen, gilt, ink.colour("sepia"), hair);
  }
  pen.restore();
}
