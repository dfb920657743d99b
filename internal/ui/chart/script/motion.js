const GLIDE_MILLISECONDS = 260;

const isMotionReduced = () =>
  document.documentElement.dataset.motion === "reduced" || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Numbers on their way to other values. @template {Record<string, number>} T */
export class Glide {
  /** @param {T} from @param {T} to */
  constructor(from, to = from) {
    this.from = from;
    this.to = to;
    this.ends = from === to || isMotionReduced() ? 0 : performance.now() + GLIDE_MILLISECONDS;
  }

  get moving() {
    return performance.now() < this.ends;
  }

  /** @returns {T} */
  get now() {
    if (!this.moving) return this.to;
    const left = ((this.ends - performance.now()) / GLIDE_MILLISECONDS) ** 2;
    const between = Object.entries(this.to).map(([name, to]) => [name, to + (this.from[name] - to) * left]);
    return Object.fromEntries(between);
  }
}
