import { refusal, type Refusal } from "../../core/refusal.ts";
import { isOfSchool } from "../../model/character/schools.ts";
import { spellPools } from "../../model/character/spell-slots.ts";
import type { Character } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { casterOf, isInBook } from "../../model/spells/access.ts";
import { whyNotLearn } from "../memorization/learn.ts";

/** A specialist who reaches a new spell level gains a spell of the school. Blank for a level that brings none. */
export function schoolOfSpellDue(before: Character, after: Character): string {
  const reached = (school: string): number =>
    spellPools(before).find((pool) => pool.school === school)?.slots.length ?? 0;
  const grown = spellPools(after).find(
    ({ list, school, slots }) => list === "wizard" && school !== "" && slots.length > reached(school),
  );
  return grown?.school ?? "";
}

/** `after` has the new level, and `school` is that of the spell that it brings. */
export function whyNotSchoolSpell(after: Character, school: string, spell: Spell): Refusal | null {
  const { name, list, level } = spell;
  if (!school) return refusal("noSpellDue");
  if (list !== "wizard" || level === 0) return refusal("needsNoLearning", { name });
  if (!isOfSchool(spell, school)) return refusal("notOfSchool", { name });
  const caster = casterOf(after);
  return isInBook(caster, spell) ? refusal("alreadyInBook", { name }) : whyNotLearn(after, caster, spell);
}
