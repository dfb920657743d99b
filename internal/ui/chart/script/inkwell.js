import { GLYPHS } from "./glyphs.js";

/** @import { Point } from "./survey.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(typeof COLOURS)[number] | "roof"} Colour */

// biome-ignore format: one list
const COLOURS = /** @type {const} */ (["vellum", "land", "sea", "ink", "sepia", "red", "gold", "verdigris", "violet", "gloom", "leaf", "ochre"]);
const SPRITE_RADIUS = 32;

/** A number from 0 to 1 that depends only on its arguments. @param {number} a @param {number} b */
export function scatter(a, b, salt = 0) {
  let h = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca77) ^ Math.imul(salt + 1, 0xc2b2ae3d);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 13), 0x297a2d39);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Sizes and clears a canvas. @param {HTMLCanvasElement} canvas @param {{width: number, height: number, density: number}} size */
export function penFor(canvas, { width, height, density }) {
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width @param {number[]} dashes */
export function rule(pen, path, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour */
export function flood(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** @param {Point} middle @param {number} radius */
export function circle({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** The colours and font of the present theme, and the glyphs drawn in them. */
export class Inkwell {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();

  /** @param {HTMLElement} probe an element inside the chart, whose colour does not show @param {number} density */
  constructor(probe, density) {
    const style = getComputedStyle(probe);
    const resolve = (/** @type {string} */ name) => {
      probe.style.color = `var(--chart-${name})`;
      return [name, style.color];
    };
    /** @type {Record<string, string>} */
    this.colours = Object.fromEntries(COLOURS.map(resolve));
    this.font = style.fontFamily;
    this.density = density;
    this.key = JSON.stringify([this.colours, this.font, density]);
  }

  /** @param {Colour} name */
  colour(name, alpha = 1) {
    return this.colours[name].replace(")", `, ${alpha})`);
  }

  /** A blot that fades to nothing. @param {Pen} pen @param {Point} at @param {number} radius @param {Colour} name @param {number} alpha */
  blot(pen, { x, y }, radius, name, alpha) {
    pen.fillStyle = pen.createRadialGradient(x, y, 0, x, y, radius);
    pen.fillStyle.addColorStop(0, this.colour(name, alpha));
    pen.fillStyle.addColorStop(0.5, this.colour(name, alpha / 2));
    pen.fillStyle.addColorStop(1, this.colour(name, 0));
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** A negative size faces the other way. @param {Pen} pen @param {string} name @param {Point} at @param {Colour} roof */
  glyph(pen, name, at, size = 1, roof = "land") {
    this.#stamp(pen, `${name} ${size} ${roof}`, at, (sprite) => {
      sprite.scale(size, Math.abs(size));
      for (const [outline, fill, stroke, width = 1] of GLYPHS[name]) {
        const path = new Path2D(outline);
        if (fill) flood(sprite, path, this.colour(fill === "roof" ? roof : fill));
        if (stroke) rule(sprite, path, this.colour(stroke), width);
      }
    });
  }

  /** Draws a picture once, and after that copies it to whole device pixels. @param {Pen} pen @param {string} key @param {Point} at @param {(sprite: Pen) => void} draw */
  #stamp(pen, key, { x, y }, draw) {
    const { density } = this;
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      sprite = document.createElement("canvas");
      const spritePen = penFor(sprite, { width: 2 * SPRITE_RADIUS, height: 2 * SPRITE_RADIUS, density });
      spritePen.translate(SPRITE_RADIUS, SPRITE_RADIUS);
      draw(spritePen);
      this.#sprites.set(key, sprite);
    }
    const corner = (/** @type {number} */ middle) => Math.round((middle - SPRITE_RADIUS) * density) / density;
    pen.drawImage(sprite, corner(x), corner(y), sprite.width / density, sprite.height / density);
  }
}
