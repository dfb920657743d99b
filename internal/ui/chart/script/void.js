import { penFor, scatter } from "./inkwell.js";

/** @import { Inkwell, Pen } from "./inkwell.js" */
/** @import { Point } from "./survey.js" */
/** @import { View } from "./view.js" */

const MOST_PRESSURE = 10;

/**
 * Stains the edges with the Void, and sends its veins inward. The middle always stays clear.
 * @param {HTMLCanvasElement} canvas @param {Inkwell} ink @param {View} view @param {number} pressure
 */
export function paintVoid(canvas, ink, view, pressure) {
  const pen = penFor(canvas, view);
  const { width, height } = view;
  const tide = Math.min(pressure / MOST_PRESSURE, 1);
  const reach = Math.min(width, height) * (0.06 + 0.2 * tide);
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  corners.forEach(([x, y], side) => {
    const [endX, endY] = corners[(side + 1) % 4];
    const count = Math.ceil(Math.hypot(endX - x, endY - y) / (reach * 0.45));
    for (let i = 0; i < count; i++) {
      const along = (i + scatter(side, i)) / count;
      const root = { x: x + (endX - x) * along, y: y + (endY - y) * along };
      const depth = reach * (0.5 + 0.6 * scatter(side, i, 1) + 1.6 * (along - 0.5) ** 2);
      ink.blot(pen, root, depth, "gloom", 0.04 + 0.34 * tide);
      if (scatter(side, i, 2) > 0.1 + 0.7 * tide) continue;
      pen.strokeStyle = ink.colour("violet", 0.55);
      vein(pen, root, ((side + 1) * Math.PI) / 2, depth * 0.9, 1 + 1.4 * tide, side * 997 + i);
    }
  });
}

/** @param {Pen} pen @param {Point} from @param {number} heading @param {number} length @param {number} width @param {number} seed */
function vein(pen, { x, y }, heading, length, width, seed) {
  const joints = 10;
  for (let joint = 0; joint < joints; joint++) {
    const left = 1 - joint / joints;
    const angle = heading + (scatter(seed, joint, 3) - 0.5) * 1.7;
    pen.lineWidth = width * left;
    pen.beginPath();
    pen.moveTo(x, y);
    x += (Math.cos(angle) * length) / joints;
    y += (Math.sin(angle) * length) / joints;
    pen.lineTo(x, y);
    pen.stroke();
    if (width * left > 0.8 && scatter(seed, joint, 4) < 0.25) {
      vein(
        pen,
        { x, y },
        heading + (joint % 2 ? 0.8 : -0.8),
        length * left * 0.6,
        width * left * 0.6,
        seed * 31 + joint,
      );
    }
  }
}
