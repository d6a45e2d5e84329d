import { expect, test } from "vitest";
import { build, whyUnfinished } from "../../src/rules/campaign/creation/build.ts";
import {
  chooseClasses,
  hasTyped,
  newCharacterDraft,
  takeTyped,
} from "../../src/rules/campaign/creation/character-draft.ts";
import { startingKit } from "../../src/rules/campaign/creation/kit.ts";
import { itemsOf } from "../../src/rules/model/inventory/equipment.ts";
import { entry, run, creationContext } from "./workshop.ts";

const TENS = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, exceptional: 0 };
const untouched = { ...creationContext.blank, abilities: TENS, xp: 0, hp: { value: 0, max: 0 }, weaponSkills: [] };
const typed = {
  ...untouched,
  abilities: { ...TENS, str: 18, exceptional: 76, int: 14 },
  xp: 1500,
  hp: { value: 7, max: 9 },
  weaponSkills: [{ weapon: "Spear", slots: 1 }],
};

function draftOf(career, blank) {
  const draft = { ...newCharacterDraft(), race: entry("Human").id };
  takeTyped(draft, blank);
  run(chooseClasses(draft, [entry(career)]), () => 3);
  return draft;
}

test("a new character keeps what was typed on its sheet", () => {
  const draft = draftOf("Fighter", typed);
  const { abilities, xp, hp, weaponSkills } = typed;
  expect(build(draft, creationContext)).toMatchObject({ abilities, xp, hp, weaponSkills });
  expect(whyUnfinished(draft, creationContext)).toBeNull();
  expect([hasTyped(typed), hasTyped(untouched)]).toEqual([true, false]);
});

test("with no hit points typed, the die gives them", () => {
  expect(build(draftOf("Fighter", untouched), creationContext).hp).toEqual({ value: 3, max: 3 });
});

test("a score typed later replaces the draft's, and the others stay as rolled", () => {
  const draft = draftOf("Fighter", untouched);
  draft.scores.dex = 16;
  takeTyped(draft, { ...untouched, abilities: { ...TENS, str: 15 } }, untouched);
  expect(draft.scores).toMatchObject({ str: 15, dex: 16 });
});

test("a new wizard has one spellbook, with the kit or without, and a fighter has none", () => {
  const books = (draft) => itemsOf(build(draft, creationContext), "gear").filter(({ name }) => name === "Spellbook");
  const mage = draftOf("Mage", typed);
  expect(books(mage)).toMatchObject([{ quantity: 1 }]);
  expect(books({ ...mage, purchases: startingKit(mage, creationContext) })).toMatchObject([{ quantity: 1 }]);
  expect(books(draftOf("Fighter", typed))).toEqual([]);
});
