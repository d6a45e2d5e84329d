import { newDraft, PERCENTILE, type Draft } from "../../campaign/creation/character-draft.ts";
import { copy } from "../../core/changes.ts";
import { ABILITIES, eachAbility } from "../../model/schema/abilities.ts";
import type { Character } from "../../model/schema/actor.ts";

/** Takes into the draft what is typed on the blank sheet. A score that is as it was `before` keeps the draft's own. */
export function takeTyped(draft: Draft, blank: Character, before?: Character): void {
  const { abilities, xp, hp, weaponSkills, skillPoints } = blank;
  const isNew = (key: keyof Character["abilities"]): boolean => abilities[key] !== before?.abilities[key];
  draft.scores = eachAbility((ability) => (isNew(ability) ? abilities : draft.scores)[ability]);
  if (isNew("exceptional") && abilities.exceptional > 0) draft.rolls[PERCENTILE] = abilities.exceptional;
  draft.typed = copy({ xp, hp, weaponSkills, skillPoints });
}

/** Whether the blank sheet holds anything that a random character would replace. */
export function hasTyped({ abilities, xp, hp, weaponSkills, skillPoints }: Character): boolean {
  const { scores } = newDraft();
  const figures = [xp, hp.max, weaponSkills.length, ...Object.values(skillPoints)];
  return figures.some((figure) => figure > 0) || ABILITIES.some((ability) => abilities[ability] !== scores[ability]);
}
