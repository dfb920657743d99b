/** @import { Colour } from "./inkwell.js" */

/**
 * A glyph is layers of SVG path, fill and stroke, in pixels about the spot that it marks.
 * @typedef {[path: string, fill: Colour | "", stroke?: Colour, width?: number][]} Glyph
 */

/** @param {string} walls @param {string} roofs @param {string} openings @returns {Glyph} */
const building = (walls, roofs, openings) => [
  [walls, "land", "ink"],
  [roofs, "roof", "ink", 0.8],
  [openings, "ink"],
];

const DOOR = "M-1.6 5V2a1.6 1.6 0 0 1 3.2 0v3z";

/** @type {Record<string, Glyph>} */
export const GLYPHS = {
  tree: [
    ["M-3.5 0c-3-.5-3-4.5-.7-5c-.5-4.5 7.5-5 8-.5c3 .5 3 5-.3 5.5z", "leaf", "sepia", 0.8],
    ["M0 4V-3M0-1l2-2M-2 4h5", "", "sepia", 0.8],
  ],
  fir: [["M0-10l2.6 4.5h-1.2L4-2H2.4L5 2H-5l2.6-4H-4l2.6-3.5h-1.2zM0 2v2.5", "leaf", "sepia", 0.8]],
  palm: [
    ["M0-5q-5-4-7 1q3-2 7-1q5-4 7 1q-3-2-7-1q-1-5-5-5q3 2 5 5q1-5 5-5q-3 2-5 5", "leaf", "sepia", 0.8],
    ["M0-5q2 5 0 10M-2 5h5", "", "sepia", 0.9],
  ],
  thorn: [["M-7-3q1-3 7-3t7 3zM0 4V0l-3-3m3 3l3-3", "leaf", "sepia", 0.8]],
  hill: [
    ["M-10 3Q-5-5-1-5T9 3", "land"],
    ["M-1-5Q3-5 9 3H2Q3-2-1-5", "ochre"],
    ["M-10 3Q-5-5-1-5T9 3M2-2L1 0M4.5 0l-1 2", "", "sepia", 0.85],
  ],
  peak: [
    ["M-13 5l6-9 2.5 2L1-13l5 9 2-1 5 10", "land"],
    ["M1-13l5 9 2-1 5 10H2l2-5-3.5-4 1.5-4zM-7-4l2.5 2-2 7H-8l1.5-5z", "ochre"],
    ["M-13 5l6-9 2.5 2L1-13l5 9 2-1 5 10", "", "sepia", 1.1],
    ["M1-13l1 5L.5-4 4 0 2 4M4-5L3-3M7-2L5.5 1M9 1L7.5 4", "", "sepia", 0.6],
  ],
  dune: [
    ["M-1-3q3 4 10 5H1q-3-2-2-5", "ochre"],
    ["M-10 2q6-1 9-5q3 4 10 5M-6 4h.1M-2 5h.1M4 5h.1", "", "gold", 0.9],
  ],
  reeds: [
    ["M-7 3H7M-4 5.5h7", "", "verdigris", 0.7],
    ["M0 3V-6M-2 3q0-4-3-6M2 3q0-4 3-7", "", "sepia", 0.8],
    ["M0-7v2.5M5-4.5L4-2.5", "", "sepia", 1.9],
  ],
  grass: [["M0 2v-4M-2 2l-1.5-3M2 2l1.5-3", "", "sepia", 0.6]],
  moss: [["M-5 1h4M1 1h4M-2-2h3M-1 3.5h.1", "", "sepia", 0.6]],
  floe: [["M-7 3l4-6 3 3 2-4 5 7M-3-3l1 5M2-4l1 5", "", "verdigris", 0.7]],
  sand: [["M-4 0h.1M0-2h.1M3 1h.1M-1 3h.1M5-2h.1", "", "gold", 1.2]],
  wave: [["M-9 0q3 1 4.5-2q1.5 3 4.5 2t4.5-2Q6 1 9 0M-4 3.5q3 1 4.5-1.5q1.5 2.5 4.5 1.5", "", "verdigris", 0.7]],

  city: building(
    "M-3-1v-7h6v7M-10 5V-4h4v3H6v-3h4v9z",
    "M-4-8l4-6 4 6zM-11-4l3-5 3 5zM5-4l3-5 3 5z",
    `${DOOR}M-.7-6h1.4v3H-.7zM-8.5-2h1v2h-1zM7.5-2h1v2h-1z`,
  ),
  harbour: building(
    "M2 5V-7h5V5zM-9 5v-6H2v6zM-11 5h21",
    "M1-7l3.5-6L8-7zM-10-1l2.5-4H2v4z",
    "M4-5h1.2v3H4zM-5 5V1h2.5v4z",
  ),
  castle: building("M-7 5V-7h3v2h2.5v-2h3v2H4v-2h3V5z", "M0-7v-7l6 2-6 2", DOOR),
  temple: building("M-6 5v-8H6v8zM0-10v-5M-2-13h4", "M-5-3c-1-5 3-5 5-7c2 2 6 2 5 7z", DOOR),
  village: building("M-6 5v-6H6v6z", "M-8-1l4-6h8l4 6z", DOOR),
  camp: building("M-8 5L0-7 8 5z", "M0-7v-5l5 1.5L0-9", "M-2 5l2-6 2 6z"),
  ruins: building("M-7 4V-8l3 2V4zM-1 4v-7l3-2v9zM5 4V0l3 1v3z", "M-9 3H10v2.5H-9z", ""),
  cave: building("M-9 5l3-8 5-4 6 3 4 9z", "M-6-3l5-4 6 3-5 1z", "M-3 5V2a3 3 0 0 1 6 0v3z"),
  stone: building("M-3.5 4l1-10L1-9l2.5 4 .5 9z", "M-7 5q7-5 14 0z", "M-.4-5h1v5h-1z"),
  dot: [["M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", "roof", "ink"]],

  hero: [
    ["M-1.5-6.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M-1-4h3l1 7h-8z", "vellum"],
    ["M-2 3l-1.5 5M1 3l1.5 5M1-2.5L5.5-1M6-7L5 8", "", "vellum", 1.4],
  ],
  goal: [["M0-8l2 4.9 5.4.4-4.1 3.5 1.3 5.3L0 3.2l-4.6 2.9 1.3-5.3-4.1-3.5 5.4-.4z", "vellum"]],
  quest: [["M0-4.5v5M0 4.3v.1", "", "vellum", 2.4]],
  grave: [["M0-5V5M-3.5-1.5h7", "", "vellum", 1.9]],
  ship: [
    ["M0-2v-24M0-23l-13 16M0-23L14-8", "", "ink", 0.9],
    ["M-8-21H8q4 7 1 13H-7q3-6-1-13z", "vellum", "ink"],
    ["M-2-21h4q3 7 1 13h-4q2-6-1-13zM0-28l8 1.5L0-24z", "red"],
    ["M-15-9h6v4q9 2 18 0v-4h7Q14 3 7 4H-7q-7-1-8-13z", "red", "ink"],
    ["M-12-2q12 3 24 0", "", "vellum", 0.8],
    ["M-18 5q3 1 6-1q3 3 6 0q3 3 6 0q3 3 6 0q3 3 6 0q3 2 6 1", "", "verdigris", 1.3],
  ],
};
