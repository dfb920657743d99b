import { penFor, rule, scatter } from "./inkwell.js";
import { paintRhumbs, paintRoses } from "./rose.js";
import { paintMarks, paintWashes, scatterMarks } from "./terrain.js";

/** @import { Inkwell, Pen } from "./inkwell.js" */
/** @import { Survey } from "./survey.js" */
/** @import { View } from "./view.js" */

/** The pixels painted beyond each side of the view, so that most moves only copy. */
const SPARE = 160;

/** All that play does not change, painted off screen. */
export class Sheet {
  #canvas = document.createElement("canvas");
  /** @type {View | undefined} */
  #painted;

  /** @param {Survey} survey @param {Inkwell} ink */
  constructor(survey, ink) {
    this.survey = survey;
    this.ink = ink;
    this.grain = vellumGrain(ink);
  }

  /**
   * Copies the sheet under a view. In haste it may stretch one painted at another scale.
   * @param {Pen} pen @param {View} view @param {boolean} haste
   * @returns {boolean} whether the copy is sharp
   */
  copy(pen, view, haste) {
    const old = this.#painted;
    if (!old || !covers(old, view) || (old.scale !== view.scale && !haste)) {
      // A view that is drawing back will soon need more than it shows now.
      const scale = haste && old && view.scale < old.scale ? view.scale * 0.7 : view.scale;
      this.#painted = view.with({ scale, width: view.width + 2 * SPARE, height: view.height + 2 * SPARE });
      this.#paint(this.#painted);
    }
    const painted = /** @type {View} */ (this.#painted);
    const stretch = view.scale / painted.scale;
    const middle = view.toPixel(painted);
    const whole = (/** @type {number} */ pixels) => Math.round(pixels * view.density) / view.density;
    pen.drawImage(
      this.#canvas,
      whole(middle.x - (painted.width * stretch) / 2),
      whole(middle.y - (painted.height * stretch) / 2),
      (this.#canvas.width * stretch) / view.density,
      (this.#canvas.height * stretch) / view.density,
    );
    return stretch === 1;
  }

  /** @param {View} view */
  #paint(view) {
    const { survey, ink } = this;
    const pen = penFor(this.#canvas, view);
    const [coast, ways] = [view.trace(survey.coasts, true), view.trace(survey.ways, false)];
    const weight = Math.min(Math.sqrt(view.scale / 30), 1.4);

    pen.fillStyle = ink.colour("sea");
    pen.fillRect(0, 0, view.width, view.height);
    if (view.scale >= 14) {
      rule(pen, coast, ink.colour("verdigris", 0.22), 21 * weight);
      rule(pen, coast, ink.colour("sea", 0.85), 21 * weight - 1.6);
    }
    rule(pen, coast, ink.colour("verdigris", 0.3), 10 * weight);
    rule(pen, coast, ink.colour("sea", 0.55), 10 * weight - 1.6);
    rule(pen, ways, ink.colour("verdigris"), 1.6 * weight, [6 * weight, 5 * weight]);

    pen.fillStyle = ink.colour("land");
    pen.fill(coast, "evenodd");
    const marks = [...scatterMarks(survey, view)];
    pen.save();
    pen.clip(coast, "evenodd");
    paintWashes(pen, ink, view, marks);
    rule(pen, coast, ink.colour("ochre", 0.45), 6 * weight);
    rule(pen, ways, ink.colour("sepia"), 3.6 * weight);
    rule(pen, ways, ink.colour("ochre"), 1.8 * weight);
    pen.restore();
    paintRhumbs(pen, ink, survey, view);
    paintMarks(pen, ink, marks);
    paintRoses(pen, ink, survey, view);
    // A second stroke, a little aside, gives the thick and thin of a nib.
    rule(pen, coast, ink.colour("ink", 0.8), 0.9 * weight);
    pen.translate(0.6, 0.6);
    rule(pen, coast, ink.colour("sepia", 0.7), 0.9 * weight);
    pen.translate(-0.6, -0.6);

    paintMargins(pen, ink, view);
    const grain = /** @type {CanvasPattern} */ (pen.createPattern(this.grain, "repeat"));
    const [x, y] = [view.width / 2 - view.x * view.across, view.height / 2 - view.y * view.scale];
    grain.setTransform(new DOMMatrix().translate(Math.round(x), Math.round(y)));
    pen.fillStyle = grain;
    pen.fillRect(0, 0, view.width, view.height);
  }
}

/** @param {View} painted @param {View} view */
function covers(painted, view) {
  const [has, needs] = [painted.with({ x: view.nearest(painted.x) }).bounds(0), view.bounds(0)];
  return has.left <= needs.left && has.top <= needs.top && has.right >= needs.right && has.bottom >= needs.bottom;
}

/** A tile of stains and pores. @param {Inkwell} ink */
function vellumGrain(ink) {
  const size = 512;
  const tile = document.createElement("canvas");
  const pen = penFor(tile, { width: size, height: size, density: 1 });
  for (let i = 0; i < 36; i++) {
    for (let copy = 0; copy < 9; copy++) {
      const at = { x: (scatter(i, 0) + (copy % 3) - 1) * size, y: (scatter(i, 1) + Math.floor(copy / 3) - 1) * size };
      ink.blot(pen, at, 25 + scatter(i, 2) * 90, "gold", 0.035);
    }
  }
  pen.fillStyle = ink.colour("sepia", 0.07);
  for (let i = 0; i < 5000; i++) pen.fillRect(scatter(i, 3) * size, scatter(i, 4) * size, 1 + scatter(i, 5), 1);
  return tile;
}

/** Ends the map at top and bottom with a bar of degrees. @param {Pen} pen @param {Inkwell} ink @param {View} view */
function paintMargins(pen, ink, view) {
  const degrees = view.scale < 14 ? 5 : 1;
  pen.lineCap = "butt";
  pen.lineDashOffset = (view.bounds(0).left % (2 * degrees)) * view.across;
  for (const outward of [-1, 1]) {
    const edge = view.toPixel({ x: 0, y: outward < 0 ? 0 : view.rows }).y;
    const line = (/** @type {number} */ beyond) => new Path2D(`M0 ${edge + outward * beyond}H${view.width}`);
    pen.fillStyle = ink.colour("vellum");
    pen.fillRect(0, edge, view.width, outward * view.height);
    rule(pen, line(3), ink.colour("red", 0.8), 6, [degrees * view.across]);
    for (const beyond of [0, 6, 10]) rule(pen, line(beyond), ink.colour("sepia"), 1);
  }
  pen.lineDashOffset = 0;
}
