import type { Part } from "../core/parts.ts";
import { ABILITY_LABELS } from "../model/character/ability-modifiers.ts";
import { ABILITIES, type Ability } from "../model/schema/abilities.ts";
import type { Sheet } from "../model/schema/actor.ts";

/** Whether an unidentified item changes the score. */
function isSecret({ effects }: Sheet, ability: Ability): boolean {
  const keys = [ability, ...(ability === "str" ? ["exceptional"] : [])].map((score) => `system.abilities.${score}`);
  return Object.values(effects).some(
    ({ secret, system }) => secret && system.changes.some(({ key }) => keys.includes(key)),
  );
}

/** Marks the parts that come from such a score. `scored` is the ability that a part labelled "score" stands for. */
export function markSecretScores(sheet: Sheet, parts: Part[], scored?: Ability): Part[] {
  const labels = ABILITIES.filter((ability) => isSecret(sheet, ability)).flatMap((ability) =>
    ability === scored ? [ABILITY_LABELS[ability], "score"] : ABILITY_LABELS[ability],
  );
  return parts.map((each) => (labels.includes(each.label) ? { ...each, secret: true } : each));
}
