import { resurrectionSurvival } from "../character/ability-tables.ts";
import { rollUnder } from "../checks/rolls.ts";
import { hasCondition } from "../creature/conditions.ts";
import type { Procedure } from "../dice/roll.ts";
import { part } from "../parts.ts";
import type { Requests } from "../play/requests.ts";
import type { Creature, World } from "../play/world.ts";
import { refuse } from "../refusal.ts";
import { removeEffects } from "../round/effects.ts";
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
