import { expect, test } from "vitest";
import { character, equipment } from "../../../../test/rules/game.ts";
import { eatRations, rationsOf } from "./supplies.ts";

const rations = (name, days, quantity, more = {}) =>
  equipment(name, 1, { quantity, supply: { kind: "rations", days }, ...more });
const larder = () =>
  character({ items: [rations("Week", 7, 3), rations("Loaf", 1, 2), rations("Cache", 7, 9, { carry: "stored" })] });
const packs = ({ items }) =>
  Object.values(items).flatMap(({ carry, quantity, supply }) =>
    carry === "carried" ? `${quantity}×${supply.days}` : [],
  );

test.each([
  [0, 0, ["3×7", "2×1"]],
  [1, 1, ["3×7", "1×1"]],
  [5, 5, ["2×7", "1×4"]],
  [16, 16, ["1×7"]],
  [17, 17, ["1×6"]],
  [365, 23, []],
])("of 23 days at hand, asking for %i finds %i", (days, found, left) => {
  const actorData = larder();
  expect([eatRations(actorData, days), packs(actorData), rationsOf(actorData)]).toEqual([found, left, 23 - found]);
});

test("an opened pack is finished before another is begun", () => {
  const actorData = larder();
  for (let day = 0; day < 10; day++) eatRations(actorData, 1);
  expect(packs(actorData)).toEqual(["1×7", "1×6"]);
});

test("an opened pack weighs what is left in it", () => {
  const actorData = character({ items: [rations("Week", 7, 2, { weight: 14 })] });
  eatRations(actorData, 3);
  expect(Object.values(actorData.items).flatMap(({ supply, weight }) => (supply ? weight : []))).toEqual([14, 8]);
});
