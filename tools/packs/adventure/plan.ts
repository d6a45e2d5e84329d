/** A floor plan in text, one character to a square. The walls and the picture are both made from it. */
import { Problem } from "../../command.ts";
import { oneOf } from "../../shape.ts";

export const SQUARE = 100;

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

export type Feature = (typeof LEGEND)[keyof typeof LEGEND];
export type Point = [x: number, y: number];
/** From one corner of the grid to another, rightward or downward. */
export type Line = [x1: number, y1: number, x2: number, y2: number];

export const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Side = keyof typeof SIDES;

export interface Square {
  x: number;
  y: number;
  feature: Feature;
  room?: string;
}

export interface Plan {
  width: number;
  height: number;
  /** All but the rock. */
  squares: Square[];
}

export function readPlan(text: string, where: string): Plan {
  const rows = text.trim().split("\n");
  const width = rows[0]?.length ?? 0;
  const sign = oneOf(Object.keys(LEGEND) as (keyof typeof LEGEND)[], "sign");
  const squares = rows.flatMap((row, y) => {
    if (row.length !== width) throw new Problem(`${where}, row ${y}: expected ${width} squares, found ${row.length}`);
    return row.split("").map((each, x): Square => {
      if (/\d/.test(each)) return { x, y, feature: "floor", room: each };
      return { x, y, feature: LEGEND[sign(each, `${where}, row ${y}`)] };
    });
  });
  return { width, height: rows.length, squares: squares.filter(({ feature }) => feature !== "rock") };
}

export function squareAt({ squares }: Plan, [x, y]: Point): Square | undefined {
  return squares.find((square) => square.x === x && square.y === y);
}

export function beyond([x, y]: Point, side: Side): Point {
  return [x + SIDES[side][0], y + SIDES[side][1]];
}

export function edgeOf([x, y]: Point, side: Side): Line {
  const [left, top] = [side === "east" ? x + 1 : x, side === "south" ? y + 1 : y];
  return side === "east" || side === "west" ? [left, top, left, top + 1] : [left, top, left + 1, top];
}

/** Wherever floor meets rock, joined into straight runs. */
export function wallsOf(plan: Plan): Line[] {
  return (Object.keys(SIDES) as Side[]).flatMap((side) => {
    const runs: Line[] = [];
    for (const { x, y } of plan.squares.filter((each) => !squareAt(plan, beyond([each.x, each.y], side)))) {
      const edge = edgeOf([x, y], side);
      const run = runs.find((each) => each[2] === edge[0] && each[3] === edge[1]);
      if (run) run.splice(2, 2, edge[2], edge[3]);
      else runs.push(edge);
    }
    return runs;
  });
}
