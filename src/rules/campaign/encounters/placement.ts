import type { Point, Space } from "../../core/space.ts";
import { walledOff, type Wall } from "../../core/walls.ts";

/** A rectangle. Every length in this file is in cells of the scene's own grid. */
export type Box = Omit<Space, "elevation">;

export interface Ground {
  bounds: Box;
  walls: Wall[];
  party: Box[];
  /** Every token on the map. */
  taken: Box[];
}

interface Cell extends Point {
  steps: number;
}

/** The search stops here, so that a huge open map cannot hang the GM's client. */
const MOST_CELLS = 40_000;
/** How many steps nearer or farther are worth it, to be where the party can see them. */
const WORTH_SEEING = 6;
/** Straight steps first, so that a band gathers in ranks. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
const dot = (x: number, y: number): Space => ({ x, y, elevation: 0, width: 0, height: 0 });
/** A hair off the middle, or a wall drawn through the middle of a cell would stop nothing. */
const middle = ({ x, y }: Point): Space => dot(x + 0.5001, y + 0.5003);

function cellsOf({ x, y, width, height }: Box): Point[] {
  const span = (start: number, length: number): number[] => {
    const first = Math.floor(start + 0.01);
    return Array.from({ length: Math.ceil(start + length - 0.01) - first }, (_, index) => first + index);
  };
  return span(x, width).flatMap((column) => span(y, height).map((row) => ({ x: column, y: row })));
}

/** The cells that can be walked to from these, nearest first. */
function flood({ bounds, walls }: Ground, from: Point[], farthest: number): Map<string, Cell> {
  const reached = new Map(from.map(({ x, y }) => [keyOf({ x, y }), { x, y, steps: 0 }]));
  const inside = ({ x, y }: Point): boolean =>
    x >= bounds.x && y >= bounds.y && x + 1 <= bounds.x + bounds.width && y + 1 <= bounds.y + bounds.height;
  for (const cell of reached.values()) {
    if (cell.steps >= farthest || reached.size > MOST_CELLS) break;
    for (const [right, down] of STEPS) {
      const next = { x: cell.x + right, y: cell.y + down, steps: cell.steps + 1 };
      if (!reached.has(keyOf(next)) && inside(next) && !walledOff(walls, "solid", middle(cell), middle(next)))
        reached.set(keyOf(next), next);
    }
  }
  return reached;
}

function isCutByWall(walls: Wall[], { x, y, width, height }: Box): boolean {
  const [left, top, right, bottom] = [x + 0.2, y + 0.21, x + width - 0.2, y + height - 0.21];
  const corners = [dot(left, top), dot(right, top), dot(right, bottom), dot(left, bottom)];
  return corners.some((from, index) => corners.slice(index + 1).some((to) => walledOff(walls, "solid", from, to)));
}

/**
 * Top-left corners for a band, gathered on free ground about `distance` steps' walk from the party, and in its sight
 * if that can be. There are fewer than `count` where there is no room for all.
 */
export function placeMonsters(
  ground: Ground,
  size: Pick<Box, "width" | "height">,
  count: number,
  distance: number,
): Point[] {
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const depth = count * Math.max(width, height);
  const fromParty = flood(ground, ground.party.flatMap(cellsOf), distance + depth + WORTH_SEEING);
  const taken = new Set(ground.taken.flatMap(cellsOf).map(keyOf));
  const footprint = ({ x, y }: Point): Box => ({ x, y, width, height });
  const fits = (corner: Point): boolean =>
    cellsOf(footprint(corner)).every((cell) => fromParty.has(keyOf(cell)) && !taken.has(keyOf(cell))) &&
    !isCutByWall(ground.walls, footprint(corner));

  // Of equally good cells the nearest as the crow flies wins, which is straight down a passage and not in a corner.
  const straight = (cell: Point): number =>
    Math.min(...ground.party.map(({ x, y }) => Math.hypot(cell.x - x, cell.y - y)));
  const miss = (cell: Cell): number => Math.abs(cell.steps - distance) + straight(cell) / 1000;
  const candidates = [...fromParty.values()].map((cell) => ({ cell, off: miss(cell) })).sort((a, b) => a.off - b.off);
  const closest = candidates.find(({ cell }) => fits(cell));
  if (!closest) return [];
  const inSight = (cell: Point): boolean =>
    ground.party.some((member) => !walledOff(ground.walls, "opaque", middle(member), middle(cell)));
  const front = (
    candidates.find(({ cell, off }) => off <= closest.off + WORTH_SEEING && inSight(cell) && fits(cell)) ?? closest
  ).cell;

  // The rest gather beside and behind the first, and come nearer only for want of room.
  const ahead = (cell: Point): number => Math.max(front.steps - (fromParty.get(keyOf(cell))?.steps ?? 0), 0);
  const around = [...flood(ground, [front], depth + distance).values()].filter((cell) => fromParty.has(keyOf(cell)));
  const corners: Point[] = [];
  for (const { cell } of around
    .map((cell) => ({ cell, off: cell.steps + 2 * ahead(cell) }))
    .sort((a, b) => a.off - b.off)) {
    if (corners.length === count) break;
    if (!fits(cell)) continue;
    corners.push({ x: cell.x, y: cell.y });
    for (const each of cellsOf(footprint(cell))) taken.add(keyOf(each));
  }
  return corners;
}
