import { coordinate, fields } from "./schemas.ts";

export const FEET_PER_SQUARE = 5;

export type Grid = "square" | "gridless" | "hex";

/** A token's top-left corner, in 5-foot squares whatever the scene's own scale. */
export interface Position {
  x: number;
  y: number;
  elevation: number;
}

export const sentPosition = fields({ x: coordinate, y: coordinate, elevation: coordinate });

/** The room that a creature takes up. It is as tall as it is wide. */
export interface Space extends Position {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Bases drawn by hand never quite touch, so contact has a foot of tolerance. */
const CONTACT = 0.2;
export const ROUNDING = 1e-6;

export function centerOf({ x, y, width, height }: Space): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function placedAt({ width, height }: Space, { x, y, elevation }: Position): Space {
  return { x, y, elevation, width, height };
}

export function positionOf({ x, y, elevation }: Position): Position {
  return { x, y, elevation };
}

/** The empty length between two intervals; negative where they overlap. */
function between(a: number, aLength: number, b: number, bLength: number): number {
  return Math.max(a - (b + bLength), b - (a + aLength));
}

/** On squares, a creature smaller than one has its whole square to itself. */
function betweenSquares(a: number, aLength: number, b: number, bLength: number): number {
  const aStart = aLength < 1 ? Math.floor(a + ROUNDING) : a;
  const bStart = bLength < 1 ? Math.floor(b + ROUNDING) : b;
  return between(aStart, Math.max(aLength, 1), bStart, Math.max(bLength, 1));
}

/** Empty squares between two creatures: 0 when they touch, negative when they overlap (§3.2, §3.3). */
export function gap(grid: Grid, a: Space, b: Space): number {
  const vertical = between(a.elevation, Math.max(a.width, 1), b.elevation, Math.max(b.width, 1));
  if (grid === "square") {
    return Math.round(
      Math.max(betweenSquares(a.x, a.width, b.x, b.width), betweenSquares(a.y, a.height, b.y, b.height), vertical),
    );
  }
  const [from, to] = [centerOf(a), centerOf(b)];
  const level = Math.hypot(from.x - to.x, from.y - to.y) - (a.width + a.height + b.width + b.height) / 4;
  return level > 0 && vertical > 0 ? Math.hypot(level, vertical) : Math.max(level, vertical);
}

/** Creatures with less of a gap than this are in each other's space. */
export const OVERLAP_GAP = -CONTACT;

/** The widest gap that a reach spans. A reach of 0 spans none. */
export function reachGap(feet: number): number {
  return feet > 0 ? Math.max(feet / FEET_PER_SQUARE - 1, 0) + CONTACT + ROUNDING : -Infinity;
}

export function withinReach(grid: Grid, a: Space, b: Space, reachFeet: number): boolean {
  return gap(grid, a, b) <= reachGap(reachFeet);
}

/** Range in feet: counted to the target's square on a grid, and from edge to edge without one. */
export function distanceFeet(grid: Grid, a: Space, b: Space): number {
  const empty = gap(grid, a, b);
  return Math.max(grid === "gridless" ? empty : Math.round(empty) + 1, 0) * FEET_PER_SQUARE;
}

/** Squares travelled, with diagonals costing one on a grid. */
export function travelled(grid: Grid, from: Position, to: Position): number {
  const x = Math.abs(to.x - from.x);
  const y = Math.abs(to.y - from.y);
  const z = Math.abs(to.elevation - from.elevation);
  if (grid === "square") return Math.max(x, y, z);
  return grid === "hex" ? Math.round(Math.hypot(x, y, z)) : Math.hypot(x, y, z);
}

export function samePosition(a: Position, b: Position): boolean {
  return travelled("square", a, b) < 0.02;
}
