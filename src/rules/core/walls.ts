import { centerOf, type Point, type Space } from "./space.ts";

/** A wall or a shut door. A window is solid but not opaque. */
export interface Wall {
  a: Point;
  b: Point;
  solid: boolean;
  opaque: boolean;
}

function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** A line that only grazes a wall's end is stopped too, or it would slip between two joined walls. */
function crosses({ a, b }: Wall, from: Point, to: Point): boolean {
  return side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) <= 0;
}

/** The middle of a creature and a point inside each corner. */
function vantages(space: Space): Point[] {
  const inset = Math.min(space.width, space.height, 1) / 4;
  const [xs, ys] = [
    [space.x + inset, space.x + space.width - inset],
    [space.y + inset, space.y + space.height - inset],
  ];
  return [centerOf(space), ...xs.flatMap((x) => ys.map((y) => ({ x, y })))];
}

/** True when every line from one creature to the other meets a wall of that kind. */
export function walledOff(walls: Wall[], kind: "solid" | "opaque", a: Space, b: Space): boolean {
  const [left, right] = [Math.min(a.x, b.x), Math.max(a.x + a.width, b.x + b.width)];
  const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y + a.height, b.y + b.height)];
  const near = walls.filter(
    (wall) =>
      wall[kind] &&
      Math.max(wall.a.x, wall.b.x) >= left &&
      Math.min(wall.a.x, wall.b.x) <= right &&
      Math.max(wall.a.y, wall.b.y) >= top &&
      Math.min(wall.a.y, wall.b.y) <= bottom,
  );
  if (near.length === 0) return false;
  const ends = vantages(b);
  return vantages(a).every((from) => ends.every((to) => near.some((wall) => crosses(wall, from, to))));
}
