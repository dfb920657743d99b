import { Camera } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { Glide } from "./motion.js";
import { Painter } from "./painter.js";
import { clamp, modulo, Survey, sameCell } from "./survey.js";
import { HOME_SCALE, MOST_SCALE } from "./view.js";

/** @param {string} label @param {string} icon */
const button = (label, icon) =>
  `<button type="button" aria-label="${label}" title="${label}"><svg viewBox="-9 -9 18 18" aria-hidden="true"><path d="${icon}"/></svg></button>`;

const KEY_HINT = "Shift and an arrow move the cursor; Enter picks.";
const PARTS = `<canvas class="chart-face" tabindex="0" role="application" aria-label="Map. ${KEY_HINT}"></canvas>
<div class="chart-rim"></div><div class="chart-caption"></div><div class="chart-buttons">
${button("Zoom in", "M-5 0H5M0-5V5")}${button("Zoom out", "M-5 0H5")}
${button("Centre on the hero", "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0M0-8v3M0 8V5M-8 0h3M8 0H5M0 0h.1")}</div>`;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const ZOOM_STEP = 1.6;
/** How long after the last turn of the wheel the sheet is painted afresh, in milliseconds. */
const SETTLE = 140;

/** @implements {ConquestChart} */
export class ChartElement extends HTMLElement {
  /** @type {Survey | undefined} */
  #survey;
  /** @type {ChartMarks | undefined} */
  #marks;
  /** @type {Painter | undefined} */
  #painter;
  /** The keyboard's cursor. @type {ChartCell | undefined} */
  #cursor;
  /** @type {ChartCell | undefined} */
  #hovered;
  /** @type {ChartCell | undefined} */
  #newPick;
  /** The town of a draft that is being dragged. @type {ChartCell | undefined} */
  #lifted;
  #camera = new Camera();
  #hero = new Glide({ x: 0, y: 0 });
  /** Whether it had any room when it was last measured. Asking the page instead would lay it out. */
  #shown = false;
  #facing = 1;
  #hasteEnds = 0;
  #frame = 0;
  #connection = new AbortController();
  #parts = this.#build();

  get base() {
    return this.#survey?.base;
  }

  set base(base) {
    if (base === this.base) return;
    this.#survey = base && new Survey(base);
    this.#painter = undefined;
    if (base) this.#camera.frame = this.#camera.frame.with({ rows: base.rows, columns: base.columns });
    this.#follow(this.#marks?.draft ? this.#marks : undefined);
  }

  get marks() {
    return this.#marks;
  }

  set marks(marks) {
    const before = this.#marks;
    this.#marks = marks;
    if (marks?.draft) this.#parts.home.ariaLabel = this.#parts.home.title = "Centre on the start";
    this.#follow(before);
  }

  connectedCallback() {
    if (!this.contains(this.#parts.face)) this.replaceChildren(...this.#parts.all);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const refresh = () => this.#refresh();
    const [size, theme] = [new ResizeObserver(refresh), new MutationObserver(refresh)];
    size.observe(this);
    theme.observe(document.documentElement, { attributes: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh, { signal });
    const watchDensity = () => {
      const changed = () => [refresh(), watchDensity()];
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { signal, once: true });
    };
    watchDensity();
    signal.addEventListener("abort", () => [size.disconnect(), theme.disconnect()]);
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  #build() {
    const holder = document.createElement("div");
    holder.innerHTML = PARTS;
    const all = /** @type {HTMLElement[]} */ ([...holder.children]);
    const [face] = holder.querySelectorAll("canvas");
    const [closer, further, home] = holder.querySelectorAll("button");
    /** @param {() => void} move */
    const moving = (move) => () => [move(), this.#redraw()];
    closer.onclick = moving(() => this.#camera.zoom(ZOOM_STEP));
    further.onclick = moving(() => this.#camera.zoom(1 / ZOOM_STEP));
    home.onclick = moving(() => this.#camera.centre(this.#hero.to, false, HOME_SCALE));
    face.onkeydown = (event) => this.#press(event);
    face.onfocus = () => this.#caption();
    face.onblur = () => this.#setCursor(undefined);
    listenForGestures(face, {
      drag: (dx, dy) => [this.#camera.drag(dx, dy), this.#redraw()],
      zoom: (factor, about) => {
        this.#camera.zoom(factor, about);
        this.#hasteEnds = performance.now() + SETTLE;
        this.#redraw();
      },
      tap: (pixel, byFinger) => this.#pick(this.#painter?.cellMeant(this.#camera.view, pixel, byFinger)),
      hover: (pixel) => {
        this.#hovered = pixel && this.#painter?.cellMeant(this.#camera.view, pixel, false);
        const isTown = this.#hovered && this.#survey?.townAt.has(this.#survey.indexOf(this.#hovered));
        face.dataset.over = isTown ? "town" : "";
        this.#caption();
      },
      lift: (pixel, byFinger) => this.#lift(pixel, byFinger),
      carry: (pixel) => this.#carry(pixel),
      drop: (landed) => this.#drop(landed),
    });
    return { all, face, rim: all[1], caption: all[2], buttons: all[3], closer, further, home };
  }

  /** Keeps up with a hero who has moved, or shows a pick that is out of sight. @param {ChartMarks | undefined} before */
  #follow(before) {
    const [survey, marks] = [this.#survey, this.#marks];
    this.#redraw();
    if (!survey || !marks) return;
    if (!sameCell(before?.hero, marks.hero)) {
      const [from, { x, y }] = [this.#hero.now, survey.standing(marks.hero)];
      const to = { x: this.#camera.frame.nearest(x, from.x), y };
      const atOnce = !before || !this.#shown;
      if (before && before.hero.c !== marks.hero.c) this.#facing = to.x < from.x ? -1 : 1;
      this.#hero = new Glide(atOnce ? to : from, to);
      this.#camera.centre(to, atOnce);
      this.#setCursor(undefined);
      this.#newPick = undefined;
    } else if (!sameCell(before?.picked, marks.picked)) this.#newPick = marks.picked;
    if (marks.draft && !before) this.#newPick = marks.picked;
  }

  /** Waits for a draw, since a hidden chart cannot tell what it will have room for. */
  #showNewPick() {
    const picked = this.#newPick && this.#survey?.standing(this.#newPick);
    this.#newPick = undefined;
    if (!picked || this.#camera.sees(picked, 0)) return;
    if (this.#marks?.draft) this.#camera.centre(picked);
    else this.#camera.span(this.#hero.to, picked);
  }

  /** A finger lifts only the picked town, so that panning moves none by chance. @param {{x: number, y: number}} pixel @param {boolean} byFinger */
  #lift(pixel, byFinger) {
    const cell = this.#marks?.draft ? this.#painter?.cellMeant(this.#camera.view, pixel, byFinger) : undefined;
    const isTown = cell && this.#survey?.townAt.has(this.#survey.indexOf(cell));
    this.#lifted = isTown && (!byFinger || sameCell(cell, this.#marks?.picked)) ? cell : undefined;
    return this.#lifted !== undefined;
  }

  /** @param {{x: number, y: number}} pixel */
  #carry(pixel) {
    const { view } = this.#camera;
    const cell = this.#survey?.cellAt(view.toMap(pixel));
    this.#setCursor(
      this.#lifted && cell && view.shows(pixel, 0) && cell.r >= 0 && cell.r < view.rows ? cell : undefined,
    );
  }

  /** @param {boolean} landed */
  #drop(landed) {
    const [from, to] = [this.#lifted, this.#cursor];
    this.#lifted = undefined;
    this.#setCursor(undefined);
    if (!landed || !from || !to || sameCell(from, to)) return;
    this.dispatchEvent(new CustomEvent("chart-drop", { bubbles: true, detail: { from, to } }));
  }

  /** Takes only the chart's own keys; the rest go on to the page. @param {KeyboardEvent} event */
  #press(event) {
    const [survey, arrow] = [this.#survey, ARROWS[event.key]];
    if (!survey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) {
      const { r, c } = this.#cursor ?? this.#marks?.picked ?? survey.cellAt(this.#hero.to);
      const cell = { r: clamp(r + arrow[0], 0, survey.base.rows - 1), c: modulo(c + arrow[1], survey.base.columns) };
      this.#setCursor(cell);
      if (!this.#camera.sees(survey.standing(cell), 40)) this.#camera.centre(survey.standing(cell));
    } else if (event.key === "Enter" && this.#cursor) this.#pick(this.#cursor);
    else if (event.key === "Escape" && this.#cursor) this.#drop(false);
    else if (event.key === "+" || event.key === "=") this.#camera.zoom(ZOOM_STEP);
    else if (event.key === "-") this.#camera.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.#redraw();
  }

  /** @param {ChartCell | undefined} cell */
  #pick(cell) {
    if (!cell) return;
    this.#setCursor(undefined);
    this.dispatchEvent(new CustomEvent("chart-pick", { bubbles: true, detail: cell }));
  }

  /** @param {ChartCell | undefined} cell */
  #setCursor(cell) {
    this.#cursor = cell;
    this.#caption();
    this.#redraw();
  }

  #caption() {
    const { caption, face } = this.#parts;
    const cell = this.#cursor ?? this.#hovered;
    const hint = face.matches(":focus-visible") ? KEY_HINT : "";
    // It speaks only while the keyboard is on the map, and leaves the story to the page's live region.
    caption.ariaLive = hint ? "polite" : null;
    const text = cell && this.#survey ? this.#survey.describe(cell) : hint;
    if (caption.textContent !== text) caption.textContent = text;
  }

  #refresh() {
    const [width, height] = [this.clientWidth, this.clientHeight];
    this.#shown = width > 0 && height > 0;
    if (!this.#shown) return;
    this.#camera.frame = this.#camera.frame.with({ width, height, density: devicePixelRatio });
    this.#painter?.restyle();
    this.#draw();
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#survey || this.clientWidth === 0) return;
    // A chart that was just shown or resized is drawn once it has been measured.
    if (this.#camera.frame.width !== this.clientWidth) return;
    this.#showNewPick();
    const { face, rim, buttons, closer, further } = this.#parts;
    const moving = this.#camera.moving || this.#hero.moving;
    const { view, target } = this.#camera;
    this.#painter ??= new Painter(this.#survey, face, rim);
    const sharp = this.#painter.paint({
      view,
      marks: this.#marks,
      hero: { at: this.#hero.now, facing: this.#facing },
      cursor: this.#cursor,
      lifted: this.#lifted,
      buttons: { left: buttons.offsetLeft, top: buttons.offsetTop, right: view.width, bottom: view.height },
      haste: moving || performance.now() < this.#hasteEnds,
    });
    closer.ariaDisabled = String(target.scale >= MOST_SCALE);
    further.ariaDisabled = String(target.scale <= target.leastScale);
    if (moving || !sharp) this.#redraw();
  }
}
