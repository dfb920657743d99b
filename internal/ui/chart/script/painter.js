import { Inkwell, penFor } from "./inkwell.js";
import { boxAbout, Labels, overlap } from "./labels.js";
import { paintPins, paintRing, paintRoute, paintThreads } from "./markers.js";
import { paintRose } from "./rose.js";
import { Sheet } from "./sheet.js";
import { clamp, sameCell } from "./survey.js";
import { paintVoid } from "./void.js";

/** @import { Pin, Walker } from "./markers.js" */
/** @import { Box, Point, Survey } from "./survey.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {ChartMarks | undefined} marks
 * @property {Walker} hero
 * @property {ChartCell | undefined} cursor
 * @property {ChartCell | undefined} lifted the town that is being carried to the cursor
 * @property {Box} buttons
 * @property {boolean} haste whether a blurred sheet will do
 */

const CORNER_ROSE = { x: 31, y: 35 };

/** Draws a survey and its marks, and knows what it drew where. */
export class Painter {
  #labels = new Labels();
  /** @type {Pin[]} */
  #pins = [];
  #void = document.createElement("canvas");
  #voidKey = "";

  /** @param {Survey} survey @param {HTMLCanvasElement} face @param {HTMLElement} probe shows the theme's colours */
  constructor(survey, face, probe) {
    this.survey = survey;
    this.face = face;
    this.probe = probe;
    this.sheet = new Sheet(survey, new Inkwell(probe, devicePixelRatio));
  }

  /** Takes up the page's theme and the screen's density, if they have changed. */
  restyle() {
    const ink = new Inkwell(this.probe, devicePixelRatio);
    if (ink.key !== this.sheet.ink.key) this.sheet = new Sheet(this.survey, ink);
  }

  /** @param {Frame} frame @returns {boolean} whether the picture is sharp */
  paint({ view, marks, hero, cursor, lifted, buttons, haste }) {
    const { survey, ink } = this.sheet;
    const pen = penFor(this.face, view);
    const sharp = this.sheet.copy(pen, view, haste);
    if (marks?.pressure) {
      const voidKey = [marks.pressure, view.width, view.height, ink.key].join();
      if (voidKey !== this.#voidKey) paintVoid(this.#void, ink, view, marks.pressure);
      this.#voidKey = voidKey;
      pen.drawImage(this.#void, 0, 0, view.width, view.height);
    }

    const indexes = (/** @type {ChartCell[]} */ cells = []) => new Set(cells.map((cell) => survey.indexOf(cell)));
    const [visited, quests] = [indexes(marks?.visited), indexes(marks?.quests)];
    const foremost = [marks?.goal, marks?.picked, marks?.hero];
    const urgency = (/** @type {ChartTown} */ town) =>
      foremost.findLastIndex((cell) => sameCell(cell, town)) + 1 || (quests.has(survey.indexOf(town)) ? 0.5 : 0);
    const ring = (/** @type {ChartCell} */ cell) => view.toPixel(survey.standing(cell));
    const radius = clamp(view.scale * 0.5, 8, 17);

    const furniture = [buttons];
    // A small window seldom has one of the sea's roses in it.
    if (view.width < 480) {
      paintRose(pen, ink, CORNER_ROSE, 26);
      furniture.push(boxAbout(CORNER_ROSE, 24, 26));
    }
    paintRoute(pen, ink, survey, view, hero.at, marks?.route ?? []);
    paintThreads(pen, ink, survey, view, marks?.threads ?? []);
    if (lifted && cursor) paintThreads(pen, ink, survey, view, [[lifted, cursor]]);
    this.#labels.plot(survey, view, urgency);
    this.#labels.paintSigns(pen, ink, (town) => visited.has(survey.indexOf(town)));
    if (marks?.picked) paintRing(pen, ink, ring(marks.picked), "red", radius);
    if (cursor) paintRing(pen, ink, ring(cursor), "ink", radius);
    this.#pins = marks ? paintPins(pen, ink, survey, view, marks, hero) : [];
    this.#labels.paintNames(pen, ink, survey, view, [...furniture, ...this.#pins.map((pin) => pin.box)]);

    return sharp;
  }

  /**
   * The cell that a pointer means: a town's or a pin's if it is near one. Off the map there is none.
   * @param {View} view @param {Point} pixel @param {boolean} byFinger
   * @returns {ChartCell | undefined}
   */
  cellMeant(view, pixel, byFinger) {
    const pin = this.#pins.find(({ box }) => overlap(box, boxAbout(pixel, 0, 0)));
    const { r, c } =
      this.#labels.townNear(pixel, 7) ??
      pin?.cell ??
      this.#labels.townNear(pixel, byFinger ? 20 : 14) ??
      this.survey.cellAt(view.toMap(pixel));
    return r >= 0 && r < view.rows ? { r, c } : undefined;
  }
}
