import type { Requests } from "../../commands/requests.ts";
import { part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import { resurrectionSurvival } from "../../model/character/ability-tables.ts";
import { hasCondition } from "../../model/statistics/conditions.ts";
import type { Creature, World } from "../../state/draft.ts";
import { removeEffects } from "../../state/effects.ts";
import { rollUnder } from "../checks/rolls.ts";
import { vitality } from "./vitality.ts";

/** §0: the survival roll, and the point of Constitution that it costs. A monster has no Constitution to test. */
export function* callBack(world: World, creature: Creature): Procedure {
  const { sheet, id: who } = creature;
  if (sheet.type === "character") {
    const chance = [part("constitution", resurrectionSurvival(sheet.abilities.con))];
    if (sheet.abilities.con <= 1 || !(yield* rollUnder(world, creature, { kind: "resurrection" }, 100, chance))) {
      world.note("beyondRaising", { who });
      return;
    }
    sheet.abilities.con -= 1;
    world.note("raised", { who, data: { constitution: sheet.abilities.con } });
  } else world.note("livesAgain", { who });
  sheet.hp.value = 1;
  removeEffects(world, creature, ({ statuses }) => statuses.includes("dead"));
}

export function* raise(world: World, { who }: Requests["raise"]): Procedure {
  const creature = world.creature(who);
  const { sheet } = creature;
  if (sheet.type !== "character") refuse("charactersOnly");
  if (!hasCondition(sheet, "dead") && vitality(sheet) !== "dead") refuse("notDead");
  if (sheet.abilities.con <= 1) refuse("noConstitution");
  world.title = { key: "raise", who };
  yield* callBack(world, creature);
}
