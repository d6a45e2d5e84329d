import { expect, test } from "vitest";
import { ally, begin, foe, sword, twoHander, CARRIED } from "../../../test/rules/fight.ts";
import { character } from "../../../test/rules/table.ts";
import { HOUSE_RULES } from "../options.ts";
import { PRESETS } from "../presets.ts";

const DIE = { house: 10, firstEdition: 6, shadowdark: 20 };
const SQUARES = { house: 12, firstEdition: 24, shadowdark: 12 };
const names = Object.keys(PRESETS);
const switches = names.flatMap((from) => names.filter((to) => to !== from).map((to) => [from, to]));

/** Rolls so that the man is first, and returns the size of the dice. */
function roll(t) {
  const sizes = [];
  t.do({ command: "initiative" }, (sides) => ((sizes.push(sides) === 1) === (sides === 10) ? 1 : sides));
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

test.each(["sides", "phases", "individual"])(
  "under %s the start of a turn comes once a round to the dying",
  (initiative) => {
    const creatures = { man: ally([0, 0], [sword(), twoHander(CARRIED)]), orc: foe([9, 0]) };
    const hurt = { side: "party", at: [0, 1], sheet: character({ hp: 3 }) };
    const t = begin({ ...creatures, hurt }, null, { options: { initiative, dying: "timer" } });
    t.do({ command: "damage", who: "hurt", formula: "3" }, { d4: [4] });
    const rollsFor = (cards) =>
      cards.flatMap(({ report }) => report.lines).filter(({ who, key }) => who === "hurt" && key !== "initiative")
        .length;
    const rolls = [];
    for (const end of ["turn by turn", "all at once"]) {
      const [{ elapsed }, from] = [t.fight, t.cards.length];
      t.attempt({ command: "initiative" }, () => 2);
      if (end === "all at once") t.endRound(() => 2);
      while (t.fight.elapsed === elapsed) t.end(t.acting, () => 2);
      rolls.push(rollsFor(t.cards.slice(from)));
    }
    expect(rolls).toEqual([1, 1]);
  },
);
