import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../../test/rules/arms.ts";
import { stepsOf } from "../../../../test/rules/fight.ts";
import { checkNaively, findingOf } from "../../../../tools/bench/naive.ts";
import { distanceFeet, withinReach } from "../../core/space.ts";
import { tracePath } from "./path.ts";

const space = (x, y, size = 1, elevation = 0) => ({ x, y, elevation, width: size, height: size });
const SIZES = range(1, 4);

describe("reach", () => {
  test.each([
    [5, 12],
    [10, 32],
  ])("M1 a 2 × 2 ogre with a reach of %i ft threatens %i squares", (reach, squares) => {
    const around = range(-5, 6).flatMap((x) => range(-5, 6).map((y) => space(x, y)));
    const inReach = around.filter((square) => withinReach("square", space(0, 0, 2), square, reach));
    expect(inReach.length - 4).toBe(squares);
  });

  test.each(SIZES.flatMap((size) => [5, 10].map((reach) => [size, reach])))(
    "size %i with a reach of %i ft agrees with footprint distance, against every size on every square",
    (size, reach) => {
      const nearest = (start, other) =>
        Math.min(...range(0, size - 1).flatMap((a) => range(start, start + other - 1).map((b) => Math.abs(a - b))));
      const cases = SIZES.flatMap((other) => range(-8, 8).flatMap((x) => range(-8, 8).map((y) => space(x, y, other))));
      const squares = cases.map(({ x, y, width }) => Math.max(nearest(x, width), nearest(y, width)));
      expect(cases.map((target) => withinReach("square", space(0, 0, size), target, reach))).toEqual(
        squares.map((apart) => apart * 5 <= reach),
      );
      expect(cases.map((target) => distanceFeet("square", space(0, 0, size), target))).toEqual(
        squares.map((apart) => apart * 5),
      );
    },
  );

  test.each([
    [0, true, true],
    [1, true, true],
    [1.5, false, true],
    [3, false, true],
    [6, false, true],
    [6.5, false, false],
  ])("M18 without a grid, a gap of %f ft between bases: sword %s, polearm %s", (feet, sword, polearm) => {
    for (const size of SIZES) {
      // Along a 3-4-5 slant, where a square base would give another answer.
      const apart = size / 2 + 0.5 + feet / 5;
      const other = space(size / 2 + apart * 0.6 - 0.5, size / 2 + apart * 0.8 - 0.5);
      expect([5, 10].map((reach) => withinReach("gridless", space(0, 0, size), other, reach))).toEqual([
        sword,
        polearm,
      ]);
    }
  });

  test("height counts as distance does, and a large creature is tall", () => {
    const reaches = (size, elevation) => withinReach("square", space(0, 0, size), space(-1, 0, 1, elevation), 5);
    expect([reaches(1, 1), reaches(1, 2), reaches(2, 2), reaches(2, 3)]).toEqual([true, false, true, false]);
  });

  test("a tiny creature has the whole of its square", () => {
    expect([1.5, 2].map((x) => withinReach("square", space(0, 0), space(x, 0.5, 0.5), 5))).toEqual([true, false]);
  });
});

describe("tracing", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const anySpace = fc
    .tuple(whole(-7, 7), whole(-7, 7), whole(1, 4), fc.constantFrom(0, 0, 0, 1, 3))
    .map((each) => space(...each));
  const anyNeighbor = fc.record({ space: anySpace, bars: fc.boolean(), reach: fc.constantFrom(0, 5, 5, 10, 15) });
  const anyStep = fc.tuple(whole(-1, 1), whole(-1, 1), fc.constantFrom(0, 0, 0, 1, -1), whole(0, 9));

  test("agrees with the naive check on random boards", () => {
    const steps = fc.array(
      anyStep.filter(([x, y, z]) => x || y || z),
      { maxLength: 24, size: "max" },
    );
    const property = fc.property(
      anySpace,
      fc.array(anyNeighbor, { maxLength: 12 }),
      steps,
      (mover, others, offsets) => {
        const neighbors = others.map((other, index) => ({ ...other, id: `n${index}` }));
        let { x, y, elevation } = mover;
        const path = offsets.map(([dx, dy, dz, luck]) => ({
          x: (x += dx),
          y: (y += dy),
          elevation: (elevation += dz),
          gait: luck ? "walk" : "free",
          difficulty: 1,
        }));
        expect(tracePath({ grid: "square", walls: [], neighbors }, mover, path).map(findingOf)).toEqual(
          checkNaively(neighbors, mover, path),
        );
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test("a long step is tested square by square, and without a grid foot by foot", () => {
    const neighbors = [{ id: "orc", space: space(0, 0), bars: true, reach: 5 }];
    const exits = (grid) =>
      tracePath({ grid, walls: [], neighbors }, space(-4, 1), stepsOf([[4, 1]])).flatMap(({ x, provokes }) =>
        provokes.length > 0 ? [x] : [],
      );
    expect(exits("square")).toEqual([2]);
    // Contact, with its foot of tolerance, lasts until √(1.2² − 1) = 0.66 squares past the orc.
    expect(exits("gridless")).toEqual([expect.closeTo(0.8)]);
  });
});
