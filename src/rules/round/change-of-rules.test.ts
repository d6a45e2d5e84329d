import { expect, test } from "vitest";
import { ally, begin, foe } from "../../../test/rules/fight.ts";
import { HOUSE_RULES } from "../core/options.ts";
import { PRESETS } from "../core/presets.ts";

const DIE = { house: 10, firstEdition: 6, shadowdark: 20 };
const SQUARES = { house: 12, firstEdition: 24, shadowdark: 12 };
const names = Object.keys(PRESETS);
const switches = names.flatMap((from) => names.filter((to) => to !== from).map((to) => [from, to]));

/** Rolls so that the man is first, and returns the size of the dice. */
function roll(t) {
  const sizes = [];
  t.do({ command: "initiative" }, (sides) => {
    sizes.push(sides);
    const [best, worst] = sides === DIE.house ? [1, sides] : [sides, 1];
    return sizes.length === 1 ? best : worst;
  });
  return [...new Set(sizes)];
}

const furthest = (t) => [25, 24, 13, 12].find((y) => !t.whyNoWalk("man", [[0, y]]));

test.each(switches)("from %s to %s, a change waits for the next round and can be stepped back over", (from, to) => {
  const t = begin({ man: ally([0, 0]), orc: foe([9, 0]) }, null, { options: PRESETS[from] });
  expect(roll(t)).toEqual([DIE[from]]);
  t.options = { ...HOUSE_RULES, ...PRESETS[to] };
  expect(furthest(t)).toBe(SQUARES[from]);
  t.end("man");
  const before = t.snapshot();
  t.end("orc");
  expect(roll(t)).toEqual([DIE[to]]);
  expect([t.fight.round, t.acting, furthest(t)]).toEqual([2, ["man"], SQUARES[to]]);
  t.do({ command: "stepBack", round: true });
  expect(t.state).toEqual(before);
});
