/** @import { Point } from "./survey.js" */

/**
 * @typedef {object} Gestures
 * @property {(dx: number, dy: number) => void} drag
 * @property {(factor: number, about: Point) => void} zoom
 * @property {(pixel: Point, byFinger: boolean) => void} tap
 * @property {(pixel: Point | undefined) => void} hover
 * @property {(pixel: Point, byFinger: boolean) => boolean} lift whether a drag from there carries something
 * @property {(pixel: Point) => void} carry
 * @property {(landed: boolean) => void} drop
 */

/** How far a press may stray and still be a tap, in pixels. */
const TAP_SLOP = 7;

/** Turns pointers and the wheel into gestures. @param {HTMLElement} face @param {Gestures} on */
export function listenForGestures(face, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  const isDragging = () => face.hasAttribute("data-dragging");
  let carrying = false;
  const letGo = (/** @type {boolean} */ landed) => {
    if (carrying) on.drop(landed);
    carrying = false;
  };

  face.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // Forget a press whose end was missed because the chart was moved or hidden.
    if (event.isPrimary) pressed.clear();
    letGo(false);
    face.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    face.toggleAttribute("data-dragging", pressed.size > 1);
  });

  face.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from || event.buttons === 0) return on.hover(to);
    if (!isDragging() && Math.hypot(to.x - from.x, to.y - from.y) < TAP_SLOP) return;
    if (!isDragging()) carrying = on.lift(from, event.pointerType === "touch");
    face.toggleAttribute("data-dragging", true);
    pressed.set(event.pointerId, to);
    if (carrying) return on.carry(to);
    on.hover(undefined);
    on.drag((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    const other = [...pressed.values()].find((pixel) => pixel !== to);
    if (!other) return;
    const spread = (/** @type {Point} */ { x, y }) => Math.max(Math.hypot(x - other.x, y - other.y), 1);
    on.zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  });

  const release = (/** @type {PointerEvent} */ event) => {
    if (!pressed.delete(event.pointerId)) return;
    letGo(event.type === "pointerup");
    if (event.type === "pointerup" && !isDragging()) on.tap(pixelOf(event), event.pointerType === "touch");
    if (pressed.size === 0) face.removeAttribute("data-dragging");
  };
  face.addEventListener("pointerup", release);
  face.addEventListener("pointercancel", release);
  face.addEventListener("pointerleave", () => on.hover(undefined));

  const turn = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
    // A pinch on a trackpad comes as a small turn with Control held.
    on.zoom(2 ** (-pixels / (event.ctrlKey ? 100 : 360)), pixelOf(event));
  };
  face.addEventListener("wheel", turn, { passive: false });
}
