/** Square and gridless geometry, and hexagons roughly. types: common/grid/base.d.mts */
import { CONST } from "../constants.ts";

export interface Point {
  x: number;
  y: number;
}
export interface Offset {
  i: number;
  j: number;
  k?: number;
}
export interface GridSource {
  type: number;
  size: number;
  distance: number;
  units: string;
}
export type Measure = Record<"distance" | "spaces" | "diagonals", number>;

const { GRIDLESS, SQUARE, HEXODDR, HEXODDQ } = CONST.GRID_TYPES;
const HEX_RATIO = 2 / Math.sqrt(3);

export const between = (a: Point, b: Point, t: number): Point => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});

export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly isGridless: boolean;
  readonly isSquare: boolean;
  readonly isHexagonal: boolean;
  readonly columns: boolean;
  /** The only rule modelled: a diagonal costs one square. */
  readonly diagonals = CONST.GRID_DIAGONALS.EQUIDISTANT;

  constructor({ type, size, distance, units }: GridSource) {
    [this.type, this.size, this.distance, this.units] = [type, size, distance, units];
    this.isGridless = type === GRIDLESS;
    this.isSquare = type === SQUARE;
    this.isHexagonal = type >= HEXODDR;
    this.columns = type >= HEXODDQ;
    this.sizeX = this.columns ? size * HEX_RATIO : size;
    this.sizeY = this.isHexagonal && !this.columns ? size * HEX_RATIO : size;
  }

  /** How far a line of hexagons is shifted along itself, in spaces. */
  #stagger(line: number): number {
    const odd = this.type === HEXODDR || this.type === HEXODDQ;
    return (Math.abs(line % 2) === 1) === odd ? 0 : -0.5;
  }

  getOffset(coordinates: Point | Offset): Offset {
    if ("i" in coordinates) return { i: coordinates.i, j: coordinates.j };
    const { x, y } = coordinates;
    if (this.isGridless) return { i: Math.floor(y), j: Math.floor(x) };
    if (this.isSquare) return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
    const [across, along] = this.columns ? [x, y] : [y, x];
    const near = Math.floor(across / (0.75 * this.size * HEX_RATIO));
    const candidate = (line: number): Offset => {
      const place = Math.floor(along / this.size - this.#stagger(line));
      return this.columns ? { i: place, j: line } : { i: line, j: place };
    };
    const gap = (offset: Offset): number => {
      const center = this.getCenterPoint(offset);
      return Math.hypot(center.x - x, center.y - y);
    };
    const [a, b] = [candidate(near), candidate(near - 1)];
    return gap(a) <= gap(b) ? a : b;
  }

  getTopLeftPoint(coordinates: Point | Offset): Point {
    if (this.isGridless) return "i" in coordinates ? { x: coordinates.j, y: coordinates.i } : { ...coordinates };
    const { i, j } = this.getOffset(coordinates);
    if (this.isSquare) return { x: j * this.size, y: i * this.size };
    if (this.columns) return { x: j * 0.75 * this.sizeX, y: (i + this.#stagger(j)) * this.size };
    return { x: (j + this.#stagger(i)) * this.size, y: i * 0.75 * this.sizeY };
  }

  getCenterPoint(coordinates: Point | Offset): Point {
    const { x, y } = this.getTopLeftPoint(coordinates);
    return this.isGridless ? { x, y } : { x: x + this.sizeX / 2, y: y + this.sizeY / 2 };
  }

  /** One straight segment; `rise` is in scene units. */
  measureSegment(from: Point | Offset, to: Point | Offset, rise = 0): Measure {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [dx, dy] = [Math.abs(b.x - a.x) / this.size, Math.abs(b.y - a.y) / this.size];
    const dz = Math.abs(rise) / this.distance;
    if (this.isGridless) return { distance: Math.hypot(dx, dy, dz) * this.distance, spaces: 0, diagonals: 0 };
    const [lines, along] = this.columns ? [dx * HEX_RATIO, dy] : [dy * HEX_RATIO, dx];
    const flat = this.isSquare ? Math.max(dx, dy) : lines + Math.max(0, along - lines / 2);
    const spaces = Math.round(Math.max(flat, dz));
    return { distance: spaces * this.distance, spaces, diagonals: this.isSquare ? Math.round(Math.min(dx, dy)) : 0 };
  }

  getDirectPath(waypoints: (Point | Offset)[]): Offset[] {
    const steps = pairs(waypoints).flatMap(([from, to]) => {
      const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
      if (this.isGridless) return [this.getOffset(b)];
      const { spaces } = this.measureSegment(a, b);
      return Array.from({ length: spaces }, (_, n) => this.getOffset(between(a, b, (n + 1) / spaces)));
    });
    return [...waypoints.slice(0, 1).map((start) => this.getOffset(start)), ...steps];
  }
}

export function pairs<T>(list: T[]): [T, T][] {
  return list.slice(1).map((item, index) => [list[index] as T, item]);
}

export function sumMeasures(measures: Measure[]): Measure {
  const sum = (key: keyof Measure): number => measures.reduce((total, measure) => total + measure[key], 0);
  return { distance: sum("distance"), spaces: sum("spaces"), diagonals: sum("diagonals") };
}
