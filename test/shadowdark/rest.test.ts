import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { camp, HAUNTED, hero, HOUR, lineOf } from "../expedition/camp.ts";
import { notes } from "../rules/fight.ts";
import { spell } from "../rules/game.ts";

const options = PRESETS.shadowdark;
const lost = () => ({ items: [spell("Zap", { lapse: "lost" })] });

test("a fed night's sleep heals every wound", () => {
  const t = camp({ ann: hero(1, 2) }, { options });
  t.rest();
  expect([t.time, t.hp("ann"), t.food("ann")]).toEqual([8 * HOUR, 20, 1]);
});

test("a night without a ration gives nothing back", () => {
  const t = camp({ ann: hero(1, 0, lost()) }, { options });
  expect(notes(t.rest())).toContain("noBenefit");
  expect([t.hp("ann"), t.actorData("ann").items.zap.lapse]).toEqual([1, "lost"]);
});

test("waking to keep watch, with no fight, calls for no check", () => {
  const t = camp({ ann: hero(1, 1) }, { options, ...HAUNTED });
  const card = t.rest({}, { d1000: [1] });
  expect(lineOf(card, "restBroken").offers.map(({ name }) => name)).toEqual(["resumeRest", "resumeAfterFight"]);
  t.resume(card, {}, { d1000: [1000] });
  expect(t.hp("ann")).toBe(20);
});

test("after a fight in the night, only those who make 12 with Constitution are rested", () => {
  const sturdy = () => hero(1, 1, { abilities: { con: 14 }, ...lost() });
  const t = camp({ ann: sturdy(), bo: sturdy() }, { options, ...HAUNTED });
  t.resume(t.rest({}, { d1000: [1] }), { disturbed: true }, { d1000: [1000], d20: [10, 9] });
  expect([t.hp("ann"), t.actorData("ann").items.zap.lapse]).toEqual([20, ""]);
  expect([t.hp("bo"), t.actorData("bo").items.zap.lapse, t.food("bo")]).toEqual([1, "lost", 0]);
});

test.each(["night", "slow"])("a spell lost to a failed roll comes back with %s rest, and needs no study", (rest) => {
  const t = camp({ ann: hero(1, 1, lost()) }, { options: { ...options, rest } });
  expect(lineOf(t.rest(), "regainsSpells").data.spells).toBe("Zap");
  expect([t.actorData("ann").items.zap.lapse, t.time]).toEqual(["", 8 * HOUR]);
});

test("a stable character wakes whole", () => {
  const t = camp({ ann: hero(20, 2), bo: hero() }, { options });
  t.do({ command: "damage", who: "bo", formula: "35" }, { d4: [2] });
  t.act("ann", "tend", { target: "bo" }, { d20: [15] });
  expect(lineOf(t.rest(), "healsNaturally").sum.value).toBe(20);
  expect([t.hp("bo"), t.conditions("bo"), t.actorData("bo").deathTimer]).toEqual([20, [], null]);
});
