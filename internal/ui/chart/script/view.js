import { clamp, modulo } from "./survey.js";

/** @import { Box, Outline, Point } from "./survey.js" */

/** A cell's width over its height: true to life in the Mediterranean, as a portolan is. */
export const ASPECT = 0.76;
export const HOME_SCALE = 34;
export const MOST_SCALE = 90;
/** The pixels of margin that show beyond the first and last rows. */
const MARGIN = 44;

/** A window on the map. x and y are its middle, in cells; scale is the pixels in a row. */
export class View {
  x = 0;
  y = 0;
  scale = HOME_SCALE;
  width = 0;
  height = 0;
  /** Device pixels in a pixel. */
  density = 1;
  rows = 1;
  columns = 1;

  /** @param {Partial<View>} changes @returns {View} */
  with(changes) {
    return Object.assign(new View(), this, changes);
  }

  get across() {
    return this.scale * ASPECT;
  }

  /** The scale at which all rows show, and no column shows twice. */
  get leastScale() {
    return Math.max((this.height - 2 * MARGIN) / this.rows, this.width / this.columns / ASPECT, 2.5);
  }

  /** The nearest view that stays on the map. */
  bounded() {
    const scale = clamp(this.scale, this.leastScale, MOST_SCALE);
    const half = Math.min((this.height / 2 - MARGIN) / scale, this.rows / 2);
    return this.with({ scale, y: clamp(this.y, half, this.rows - half) });
  }

  /** The view that is closer by a factor, with the same spot under the pixel. @param {number} factor @param {Point} pixel */
  zoomed(factor, pixel) {
    const next = this.with({ scale: this.scale * factor }).bounded();
    const [before, after] = [this.toMap(pixel), next.toMap(pixel)];
    return next.with({ x: next.x + before.x - after.x, y: next.y + before.y - after.y }).bounded();
  }

  /** The copy of x that is nearest to another. @param {number} x */
  nearest(x, to = this.x) {
    return to + modulo(x - to + this.columns / 2, this.columns) - this.columns / 2;
  }

  /** @param {Point} point @returns {Point} */
  toPixel({ x, y }) {
    return {
      x: (this.nearest(x) - this.x) * this.across + this.width / 2,
      y: (y - this.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} pixel @returns {Point} */
  toMap({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.across, y: this.y + (y - this.height / 2) / this.scale };
  }

  /** @param {Point} pixel @param {number} beyond how far outside still counts */
  shows({ x, y }, beyond) {
    return x > -beyond && y > -beyond && x < this.width + beyond && y < this.height + beyond;
  }

  /** The cells in view. @param {number} beyond pixels to add all round @returns {Box} */
  bounds(beyond) {
    const { x: left, y: top } = this.toMap({ x: -beyond, y: -beyond });
    const { x: right, y: bottom } = this.toMap({ x: this.width + beyond, y: this.height + beyond });
    return { left, top, right, bottom };
  }

  /** Curves through each copy of the outlines that is in view. @param {Outline[]} outlines @param {boolean} closed */
  trace(outlines, closed) {
    const path = new Path2D();
    const box = this.bounds(60);
    for (const outline of outlines) {
      if (outline.bottom < box.top || outline.top > box.bottom) continue;
      let shift = Math.ceil((box.left - outline.right) / this.columns) * this.columns;
      for (; outline.left + shift < box.right; shift += this.columns) {
        curve(path, this.#pixels(outline.points, shift, box, closed), closed);
      }
    }
    return path;
  }

  /**
   * Drops the points that would not be seen. What a ring has outside the box is pressed against
   * its sides, which keeps the fill right and the path short.
   * @param {Point[]} points @param {number} shift @param {Box} box @param {boolean} closed
   */
  #pixels(points, shift, box, closed) {
    const pixels = [];
    const stride = closed ? clamp(Math.floor(Math.min(14 / this.scale, points.length / 8)), 1, 4) : 1;
    for (let i = 0, lastEdge = 0; i < points.length; i += stride) {
      let [x, y] = [points[i].x + shift, points[i].y];
      if (closed) {
        const edge = +(x < box.left) + 2 * +(x > box.right) + 4 * +(y < box.top) + 8 * +(y > box.bottom);
        if (edge && edge === lastEdge && i + stride < points.length) {
          const next = points[i + stride];
          if (next.x + shift < box.left || next.x + shift > box.right || next.y < box.top || next.y > box.bottom)
            continue;
        }
        lastEdge = edge;
        [x, y] = [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
      }
      pixels.push({ x: (x - this.x) * this.across + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 });
    }
    return pixels;
  }
}

/** @param {Path2D} path @param {Point[]} pixels @param {boolean} closed */
function curve(path, pixels, closed) {
  const [first, last] = [pixels[0], pixels[pixels.length - 1]];
  if (closed) path.moveTo((first.x + last.x) / 2, (first.y + last.y) / 2);
  else path.moveTo(first.x, first.y);
  pixels.forEach((p, i) => {
    const next = pixels[i + 1] ?? (closed ? first : last);
    path.quadraticCurveTo(p.x, p.y, (p.x + next.x) / 2, (p.y + next.y) / 2);
  });
  if (closed) path.closePath();
}
