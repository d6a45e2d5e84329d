import { expect, test } from "vitest";
import { placeMonsters } from "../../src/rules/campaign/encounters/placement.ts";

const box = (x, y, width = 1, height = width) => ({ x, y, width, height });
const wall = (ax, ay, bx, by, opaque = true) => ({ a: { x: ax, y: ay }, b: { x: bx, y: by }, solid: true, opaque });
const room = (left, top, right, bottom) => [
  wall(left, top, right, top),
  wall(right, top, right, bottom),
  wall(right, bottom, left, bottom),
  wall(left, bottom, left, top),
];

function place({ count = 1, distance = 6, size = 1, bounds = box(0, 0, 30), walls = [], at = [2, 2], others = [] }) {
  const party = [box(...at)];
  const ground = { bounds, walls, party, taken: [...party, ...others] };
  return placeMonsters(ground, box(0, 0, size), count, distance).map(({ x, y }) => [x, y]);
}
const steps = ([x, y]) => Math.max(Math.abs(x - 2), Math.abs(y - 2));

test("a band gathers on squares of its own, with its front at the distance", () => {
  const band = place({ count: 8 });
  expect(new Set(band.map(String)).size).toBe(8);
  expect(Math.min(...band.map(steps))).toBe(6);
  expect(Math.max(...band.map(steps))).toBeLessThanOrEqual(8);
});

test("in a passage they come in file, around whoever stands there", () => {
  const band = place({ count: 3, walls: room(0, 2, 20, 3), others: [box(9, 2)] });
  expect(band.sort(([a], [b]) => a - b)).toEqual([
    [7, 2],
    [8, 2],
    [10, 2],
  ]);
});

test("a shut room holds only as many as it has floor", () => {
  const band = place({ count: 20, walls: room(1, 1, 4, 4) });
  expect(band).toHaveLength(8);
  expect(band.map(steps)).toEqual(Array(8).fill(1));
  expect(place({ walls: room(2, 2, 3, 3) })).toEqual([]);
});

test("nobody stands off the edge of the scene", () => {
  const band = place({ count: 30, distance: 50, bounds: box(1, 1, 4) });
  expect(band).toHaveLength(15);
  expect(band.flat().filter((each) => each < 1 || each > 4)).toEqual([]);
});

test("a slanting wall through the middles of squares cannot be passed or stood on", () => {
  const band = place({ count: 50, distance: 20, walls: [wall(0, 7, 7, 0)] });
  expect(Math.max(...band.map(([x, y]) => x + y))).toBe(5);
});

test("large creatures neither overlap nor straddle a wall", () => {
  expect(place({ size: 2, walls: room(0, 2, 20, 3) })).toEqual([]);
  const band = place({ count: 3, size: 2, walls: room(0, 2, 20, 4) });
  expect(band.map(([, y]) => y)).toEqual([2, 2, 2]);
  const [a, b, c] = band.map(([x]) => x).sort((one, other) => one - other);
  expect(Math.min(b - a, c - b)).toBeGreaterThanOrEqual(2);
});

test("distance is walked around a corner, but a square in sight is preferred if one is nearly as good", () => {
  const bend = [wall(2, 2, 6, 2), wall(2, 2, 2, 3), wall(2, 3, 5, 3), wall(5, 3, 5, 30), wall(6, 2, 6, 30)];
  expect(place({ walls: bend, distance: 5 })).toEqual([[5, 2]]);
  const [[x, y]] = place({ walls: bend, distance: 20 });
  expect(x).toBe(5);
  expect([19, 20]).toContain(y);
});
