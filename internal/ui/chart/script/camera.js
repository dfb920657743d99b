import { Glide } from "./motion.js";
import { ASPECT, HOME_SCALE, View } from "./view.js";

/** @import { Point } from "./survey.js" */

/** Moves the view: at once under the hand, and in a glide otherwise. */
export class Camera {
  /** The size of the window and of the map. */
  frame = new View();
  #glide = new Glide({ x: 0, y: 0, scale: HOME_SCALE });
  /** The scale to go back to after showing a whole journey. @type {number | undefined} */
  #ownScale;

  get view() {
    return this.frame.with(this.#glide.now).bounded();
  }

  /** The view once it has stopped. */
  get target() {
    return this.frame.with(this.#glide.to).bounded();
  }

  get moving() {
    return this.#glide.moving;
  }

  /** @param {{x: number, y: number, scale: number}} to @param {boolean} atOnce */
  #go({ x, y, scale }, atOnce) {
    const from = this.view;
    const to = { x: from.nearest(x), y, scale };
    this.#glide = new Glide(atOnce ? to : { x: from.x, y: from.y, scale: from.scale }, to);
  }

  /** @param {number} dx @param {number} dy pixels */
  drag(dx, dy) {
    const { view } = this;
    this.#go(view.with({ x: view.x - dx / view.across, y: view.y - dy / view.scale }).bounded(), true);
  }

  /** Zooms about a pixel, or glides about the middle. @param {number} factor @param {Point} [pixel] */
  zoom(factor, pixel) {
    const { target } = this;
    this.#ownScale = undefined;
    if (pixel) this.#go(this.view.zoomed(factor, pixel), true);
    else this.#go({ ...this.#glide.to, scale: target.with({ scale: target.scale * factor }).bounded().scale }, false);
  }

  /** @param {Point} point */
  centre(point, atOnce = false, scale = this.#ownScale ?? this.#glide.to.scale) {
    this.#ownScale = undefined;
    this.#go({ ...point, scale }, atOnce);
  }

  /** @param {Point} point @param {number} inset pixels */
  sees(point, inset) {
    return this.target.shows(this.target.toPixel(point), -inset);
  }

  /** Stands back until both points show. @param {Point} a @param {Point} b */
  span(a, b) {
    const { width, height } = this.frame;
    const [dx, dy] = [this.frame.nearest(b.x, a.x) - a.x, b.y - a.y];
    this.#ownScale ??= this.#glide.to.scale;
    const scale = Math.min(this.#ownScale, (width * 0.62) / Math.abs(dx * ASPECT), (height * 0.62) / Math.abs(dy));
    this.#go({ x: a.x + dx / 2, y: a.y + dy / 2, scale }, false);
  }
}
