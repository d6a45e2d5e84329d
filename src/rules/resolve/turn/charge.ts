import { placedAt, travelled, withinReach, type Grid, type Position, type Space } from "../../core/space.ts";

const SHORTEST_CHARGE = 2;

// A slanting line crosses a grid as a staircase, which strays this far from the true line.
const STRAY = 0.75;

function isStraight(grid: Grid, path: Position[]): boolean {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return false;
  const direct = travelled(grid, start, end);
  const walked = path.reduce((sum, point, index) => sum + travelled(grid, path[index - 1] ?? point, point), 0);
  if (direct < SHORTEST_CHARGE - 0.01 || walked > direct + 0.1) return false;
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  return path.every(({ x, y }) => Math.abs(dx * (y - start.y) - dy * (x - start.x)) <= STRAY * Math.hypot(dx, dy));
}

/** A straight run of two squares or more, which brings the target into reach. */
export function isChargeAt(grid: Grid, runner: Space, path: Position[], reach: number, target: Space): boolean {
  const reaches = (from: Position | undefined): boolean =>
    from !== undefined && withinReach(grid, placedAt(runner, from), target, reach);
  return reaches(path.at(-1)) && !reaches(path[0]) && isStraight(grid, path);
}
