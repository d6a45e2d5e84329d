import { expect, test } from "vitest";
import {
  attack,
  duel,
  foe,
  hero,
  hp,
  magicMissile,
  nextRound,
  refused,
  statuses,
  under,
} from "../../../../test/rules/arms.ts";
import { character, monster, spell, TestGame } from "../../../../test/rules/game.ts";

const hurt = (who, formula) => ({ command: "damage", who, formula });
const heal = (who, formula) => ({ command: "heal", who, formula });

function fallen(actorData = character()) {
  const table = new TestGame({
    a: { actorData: character(), side: "party" },
    down: { actorData, side: "party", at: [0, 1] },
    b: { actorData: foe(), side: "foes", at: [5, 0] },
  });
  table.do({ command: "start" });
  table.do(hurt("down", "12"));
  return nextRound(table);
}

test("tending stops the bleeding, until a new wound", () => {
  const table = fallen();
  table.do({ command: "act", who: "a", action: "tend", target: "down" });
  expect(hp(nextRound(nextRound(table)), "down")).toBe(-2);
  table.do(hurt("down", "1"));
  expect(hp(nextRound(nextRound(table)), "down")).toBe(-4);
});

test("stone does not bleed", () => {
  expect(hp(nextRound(nextRound(fallen(under(character(), "petrified")))), "down")).toBe(-2);
});

test("a cure wipes spells but not minor magic, and leaves a day of feebleness", () => {
  const table = duel(hero("mage", 1, { items: [magicMissile, spell("Wisplight", { level: 0 })] }));
  for (const request of [hurt("a", "12"), heal("a", "8"), hurt("a", "2"), heal("a", "8")]) table.do(request);
  const { items, effects } = table.state.actorData.a;
  expect([items["magic-missile"].memorized, items.wisplight.memorized]).toEqual([0, 1]);
  expect(Object.values(effects)).toMatchObject([{ statuses: ["feeble"], system: { endsAt: 24 * 60 * 60 } }]);
  expect(refused(table, attack())).toBe("cannotAct");
});

test.each([
  [92, 1, 13, []],
  [93, -10, 14, ["dead"]],
])("P6: raised at Constitution 14, a roll of %i leaves %i hit points and Constitution %i", (roll, ...after) => {
  const table = duel(character({ abilities: { con: 14 } }));
  table.do(hurt("a", "20"));
  table.do({ command: "raise", who: "a" }, { d100: [roll] });
  expect([hp(table, "a"), table.state.actorData.a.abilities.con, statuses(table, "a")]).toEqual(after);
});

test.each([
  ["notDead", character()],
  ["charactersOnly", under(monster(), "dead")],
  ["noConstitution", under(character({ abilities: { con: 1 } }), "dead")],
])("%s refuses a raising", (reason, actorData) =>
  expect(refused(duel(actorData), { command: "raise", who: "a" })).toBe(reason),
);
