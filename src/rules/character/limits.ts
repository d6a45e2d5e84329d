import type { Character } from "../creature/creature.ts";
import { casterOf } from "../memory/access.ts";
import { Allotment } from "../memory/allotment.ts";
import { excessOf, forget } from "../memory/excess.ts";
import { characterOf } from "../memory/student.ts";
import type { CreatureId } from "../play/requests.ts";
import type { World } from "../play/world.ts";
import { hitPointCeiling } from "./hit-points.ts";

// An edit, an effect or a change of rules can lower a limit with no command to see it happen.

export const LIMITS = ["hitPoints", "slots"] as const;
export type Limit = (typeof LIMITS)[number];
export type Limits = Record<Limit, number>;

export function limitsOf(character: Character): Limits {
  return { hitPoints: hitPointCeiling(character), slots: new Allotment(casterOf(character), []).slots.length };
}

/** A maximum of 0 marks a sheet that has not been filled in. */
function extraHitPoints(character: Character): number {
  return character.hp.max > 0 ? Math.max(character.hp.value - hitPointCeiling(character), 0) : 0;
}

/** The limits that have fallen since `before`, and are now below what the character has. */
export function limitsPassed(character: Character, before: Limits): Limit[] {
  const now = limitsOf(character);
  const over = { hitPoints: extraHitPoints(character), slots: excessOf(character).length };
  return LIMITS.filter((limit) => now[limit] < before[limit] && over[limit] > 0);
}

export function applyLimits(world: World, { who, limits }: { who: CreatureId; limits: Limit[] }): void {
  // By the rules that the GM has chosen, since nothing would call this again when a round under way adopts them.
  const character = { ...characterOf(world, who), options: world.table.options };
  world.title = { key: "limits", who };
  if (limits.includes("slots")) forget(world, who, excessOf(character));
  const amount = limits.includes("hitPoints") ? extraHitPoints(character) : 0;
  if (amount === 0) return;
  character.hp.value -= amount;
  world.note("beyondMaximum", { who });
}
