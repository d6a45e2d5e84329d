import { expect, test } from "vitest";
import { raceItem } from "../../../../test/rules/ancestry.ts";
import { duel, partsOf, printed, range, swing } from "../../../../test/rules/arms.ts";
import { ammunition, character } from "../../../../test/rules/game.ts";
import { loadOf } from "./load.ts";
import { armorClass, movementRate } from "./statistics.ts";

const LIMITS = printed(`
str_min,str_max,pct_min,pct_max,unencumbered_lb,light_lb,moderate_lb,heavy_lb,severe_lb
2,2,,,1,2,3,4,6
3,3,,,5,6,7,9,10
4,5,,,10,13,16,19,25
6,7,,,20,29,38,46,55
8,9,,,35,50,65,80,90
10,11,,,40,58,76,96,110
12,13,,,45,69,93,117,140
14,15,,,55,85,115,145,170
16,16,,,70,100,130,160,195
17,17,,,85,121,157,193,220
18,18,,,110,149,188,227,255
18,18,1,50,135,174,213,252,280
18,18,51,75,160,199,238,277,305
18,18,76,90,185,224,263,302,330
18,18,91,99,235,274,313,352,380
18,18,100,100,335,374,413,452,480`);

const CATEGORIES = ["unencumbered", "light", "moderate", "heavy", "severe", "overloaded"];
const CLOTHING = 5;
const carrying = (pounds, more) => character({ otherLoad: pounds - CLOTHING, ...more });

test.each(LIMITS)("Strength $str_min, percentile $pct_min, on and just over each limit", (row) => {
  for (const str of range(row.str_min, row.str_max))
    for (const exceptional of [row.pct_min ?? 0, row.pct_max ?? 0])
      for (const [index, category] of CATEGORIES.slice(0, 5).entries()) {
        const at = (pounds) => loadOf(carrying(pounds, { abilities: { str, exceptional } })).category;
        const limit = row[`${category}_lb`];
        expect([at(limit), at(limit + 0.1)]).toEqual([category, CATEGORIES[index + 1]]);
      }
});

// At Strength 10. §3.1's lightly laden human moves at 8, and its dwarf at 10, or 5 under a moderate load.
test.each([
  [40, 12, 10, 0, 10],
  [58, 8, 6, 0, 10],
  [76, 6, 5, -1, 10],
  [96, 4, 3, -2, 9],
  [110, 1, 1, -4, 7],
  [111, 0, 0, -4, 7],
])("under %i lb a human moves %i and a dwarf %i, attacking at %i with AC %i", (pounds, human, dwarf, toHit, ac) => {
  const actorData = carrying(pounds);
  expect([
    movementRate(actorData).value,
    movementRate({ ...actorData, items: { ...actorData.items, human: raceItem("dwarf") } }).value,
  ]).toEqual([human, dwarf]);
  expect(partsOf(swing(duel(actorData)).bonus).load ?? 0).toBe(toHit);
  expect(armorClass(actorData).value).toBe(ac);
});

test("a load neither takes the last square nor gives one", () => {
  expect(movementRate(carrying(96, { adjustments: { movement: -10 } })).value).toBe(1);
  expect(movementRate(carrying(110, { adjustments: { movement: -12 } })).value).toBe(0);
});

test("tenths of a pound add up exactly, and what is stored weighs nothing", () => {
  const items = [
    ammunition("Arrow", "1d6", { weight: 0.1, quantity: 3 }),
    ammunition("Quarrel", "1d4", { weight: 0.1, quantity: 347, carry: "carried" }),
    ammunition("Boulder", "2d10", { weight: 200, carry: "stored" }),
  ];
  expect(loadOf(character({ items }))).toMatchObject({ amount: 40, category: "unencumbered" });
});

test("giant Strength runs from the weight allowance to the maximum press", () => {
  const { limits } = loadOf(character({ abilities: { str: 19 } }));
  expect([limits[0], limits[4]]).toEqual([485, 640]);
});
