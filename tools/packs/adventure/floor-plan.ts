/** A floor plan in text, one character to a square. The walls and the picture are both made from it. */
import { Problem } from "../../errors.ts";
import { keyOf, parse } from "../../schemas.ts";

export const SQUARE_PIXELS = 100;

/** A digit is floor too, with the note for the room of that number. */
const LEGEND = {
  "#": "rock",
  ".": "floor",
  "=": "stairs",
  _: "boards",
  "~": "water",
  ":": "rubble",
  "*": "fire",
  a: "altar",
  b: "barrel",
  c: "crate",
  t: "table",
  z: "straw",
} as const;

export type Terrain = (typeof LEGEND)[keyof typeof LEGEND];
export type GridPoint = [x: number, y: number];
/** From one corner of the grid to another, rightward or downward. */
export type Segment = [x1: number, y1: number, x2: number, y2: number];

export const DIRECTIONS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;

export interface FloorSquare {
  x: number;
  y: number;
  terrain: Terrain;
  room?: string;
}

export interface FloorPlan {
  width: number;
  height: number;
  /** All but the rock. */
  squares: FloorSquare[];
}

export function readFloorPlan(text: string, where: string): FloorPlan {
  const rows = text.trim().split("\n");
  const width = rows[0]?.length ?? 0;
  const sign = keyOf(LEGEND, "sign");
  const squares = rows.flatMap((row, y) => {
    if (row.length !== width) throw new Problem(`${where}, row ${y}: expected ${width} squares, found ${row.length}`);
    return row.split("").map((each, x): FloorSquare => {
      if (/\d/.test(each)) return { x, y, terrain: "floor", room: each };
      return { x, y, terrain: LEGEND[parse(sign, each, `${where}, row ${y}`)] };
    });
  });
  return { width, height: rows.length, squares: squares.filter(({ terrain }) => terrain !== "rock") };
}

export function squareAt({ squares }: FloorPlan, [x, y]: GridPoint): FloorSquare | undefined {
  return squares.find((square) => square.x === x && square.y === y);
}

export function beyond([x, y]: GridPoint, direction: Direction): GridPoint {
  return [x + DIRECTIONS[direction][0], y + DIRECTIONS[direction][1]];
}

export function edgeOf([x, y]: GridPoint, direction: Direction): Segment {
  const [left, top] = [direction === "east" ? x + 1 : x, direction === "south" ? y + 1 : y];
  return direction === "east" || direction === "west" ? [left, top, left, top + 1] : [left, top, left + 1, top];
}

/** Wherever floor meets rock, joined into straight runs. */
export function wallsOf(plan: FloorPlan): Segment[] {
  return (Object.keys(DIRECTIONS) as Direction[]).flatMap((direction) => {
    const runs: Segment[] = [];
    for (const { x, y } of plan.squares.filter((each) => !squareAt(plan, beyond([each.x, each.y], direction)))) {
      const edge = edgeOf([x, y], direction);
      const run = runs.find((each) => each[2] === edge[0] && each[3] === edge[1]);
      if (run) run.splice(2, 2, edge[2], edge[3]);
      else runs.push(edge);
    }
    return runs;
  });
}
