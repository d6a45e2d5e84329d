import type { CreatureId } from "../commands/requests.ts";
import { copy } from "../core/changes.ts";
import { refusal, refuse } from "../core/refusal.ts";
import type { Character } from "../model/schema/actor.ts";
import type { Spell } from "../model/schema/items.ts";
import { hasTrait } from "../model/statistics/conditions.ts";
import type { World } from "../state/draft.ts";

export function characterOf(world: World, who: CreatureId): Character {
  const { sheet } = world.creature(who);
  return sheet.type === "character" ? sheet : refuse("notACaster");
}

/** A character with the leisure and the wits to study. */
export function studentOf(world: World, who: CreatureId): Character {
  const character = characterOf(world, who);
  world.uphold(world.member(who) ? refusal("studyInFight") : null);
  world.uphold(hasTrait(character, "noActions") ? refusal("cannotAct") : null);
  return character;
}

/** Puts a spell from a pack on the sheet. */
export function addSpell(world: World, character: Character, spell: Spell, memorized: number): void {
  const id = world.newId();
  character.items[id] = { ...copy(spell), id, memorized, spent: 0 };
}
