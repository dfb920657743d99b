/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {Box & {points: Point[]}} Outline */

/** @param {number} n @param {number} size */
export const modulo = (n, size) => ((n % size) + size) % size;

/** @param {number} n @param {number} least @param {number} most */
export const clamp = (n, least, most) => Math.min(Math.max(n, least), most);

/** @param {ChartCell | undefined} a @param {ChartCell | undefined} b */
export const sameCell = (a, b) => a?.r === b?.r && a?.c === b?.c;

/** @param {Point[]} points @returns {Outline} */
export function outlineOf(points) {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  return { points, left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** A chart.Base, unpacked for drawing. Positions are in cells. */
export class Survey {
  /** @param {ChartBase} base */
  constructor(base) {
    this.base = base;
    this.towns = base.towns ?? [];
    this.coasts = base.coasts.map((line) => this.#unpack(line));
    this.ways = (base.ways ?? []).map((line) => this.#unpack(line));
    this.letters = base.ground.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(Number(count)));
    this.townAt = new Map(this.towns.map((town) => [this.indexOf(town), town]));
    this.onWay = new Map(this.ways.flatMap((way) => way.points).map((p) => [this.indexOf(this.cellAt(p)), p]));
  }

  /** @param {ChartLine} line */
  #unpack({ x, y, steps }) {
    const { grain } = this.base;
    const moves = Int8Array.from(atob(steps), (byte) => byte.charCodeAt(0));
    const points = [{ x: x / grain, y: y / grain }];
    for (let i = 0; i < moves.length; i += 2) {
      x += moves[i];
      y += moves[i + 1];
      points.push({ x: x / grain, y: y / grain });
    }
    return outlineOf(points);
  }

  /** @param {ChartCell} cell */
  indexOf({ r, c }) {
    return r * this.base.columns + c;
  }

  /** @param {Point} point @returns {ChartCell} */
  cellAt({ x, y }) {
    return { r: Math.floor(y), c: modulo(Math.floor(x), this.base.columns) };
  }

  /** Where a traveller in the cell stands: on its road, if it has one. @param {ChartCell} cell @returns {Point} */
  standing(cell) {
    return this.onWay.get(this.indexOf(cell)) ?? { x: cell.c + 0.5, y: cell.r + 0.5 };
  }

  /** The ground of a cell, which is undefined off the map. @param {ChartCell} cell @returns {string | undefined} */
  ground(cell) {
    return this.base.legend[this.letters[this.indexOf(cell)]?.toLowerCase()];
  }

  /** @param {ChartCell} cell */
  isOnWay(cell) {
    return this.letters[this.indexOf(cell)] < "a";
  }

  /** @param {ChartCell} cell */
  describe(cell) {
    const town = this.townAt.get(this.indexOf(cell));
    const ground = this.ground(cell) ?? "";
    if (town) return town.name;
    if (ground === "sea") return this.isOnWay(cell) ? "Sea lane" : "Open sea";
    return this.isOnWay(cell) ? `Road through the ${ground}` : ground.replace(/^./, (first) => first.toUpperCase());
  }
}
