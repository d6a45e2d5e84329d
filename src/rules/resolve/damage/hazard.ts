import type { Requests } from "../../commands/requests.ts";
import { formulaOf, rollFormula, type Procedure } from "../../core/roll.ts";
import { abilityModifier } from "../../model/character/ability-modifiers.ts";
import { armorHindrance, sinksInArmor } from "../../model/statistics/hindrance.ts";
import { movementRate } from "../../model/statistics/statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { checkAgainst, DIFFICULTIES } from "../checks/against.ts";
import { dealDamage } from "./damage.ts";

export const HAZARDS = ["fall", "climb", "roughWater", "holdingBreath"] as const;
export type Hazard = (typeof HAZARDS)[number];

const FEET_A_DIE = 10;
const MOST_FALL_DICE = 20;
/** A climber who fails by this much falls. */
const SLIP = 5;

interface Danger {
  feet: number;
  dc: number;
}

function* suffer(world: World, creature: Creature, dice: number): Procedure {
  const rolled = yield* rollFormula(formulaOf(`${dice}d6`));
  yield* dealDamage(world, creature, { amount: rolled.value, types: [] }, { dice: [rolled] });
}

function* fall(world: World, creature: Creature, { feet }: Danger): Procedure {
  const dice = Math.min(Math.floor(feet / FEET_A_DIE), MOST_FALL_DICE);
  world.note(dice > 0 ? "falls" : "fallsUnhurt", { who: creature.id, data: { feet } });
  if (dice > 0) yield* suffer(world, creature, dice);
}

/** Whether it has a rate of its own for this, and so runs no risk. */
function isAtHome(world: World, { id, sheet }: Creature, mode: "climb" | "swim"): boolean {
  const atHome = movementRate(sheet, mode).value > 0;
  if (atHome) world.note("noRisk", { who: id });
  return atHome;
}

function* climb(world: World, creature: Creature, danger: Danger): Procedure {
  if (isAtHome(world, creature, "climb")) return;
  const { sheet, id } = creature;
  const ability = abilityModifier(sheet, "dex") > abilityModifier(sheet, "str") ? "dex" : "str";
  const { success, margin } = yield* checkAgainst(world, creature, ability, danger.dc);
  if (margin <= -SLIP) yield* fall(world, creature, danger);
  else if (!success) world.note("noHeadway", { who: id });
}

function* roughWater(world: World, creature: Creature, { dc }: Danger): Procedure {
  if (isAtHome(world, creature, "swim")) return;
  const { sheet, id } = creature;
  if (sinksInArmor(sheet)) {
    world.note("sinks", { who: id, tone: "bad" });
    return;
  }
  const { success } = yield* checkAgainst(world, creature, "str", dc, { circumstances: armorHindrance(sheet) });
  if (!success) world.note("noHeadway", { who: id });
}

/** One round of it. */
function* holdingBreath(world: World, creature: Creature, { dc }: Danger): Procedure {
  if (!(yield* checkAgainst(world, creature, "con", dc)).success) yield* suffer(world, creature, 1);
}

const PERILS = { fall, climb, roughWater, holdingBreath };

/** Each rolls for themselves. */
export function* hazard(world: World, request: Requests["hazard"]): Procedure {
  const { who, feet = FEET_A_DIE, dc = DIFFICULTIES.normal } = request;
  const creatures = world.creatures(who);
  world.title = { key: request.hazard };
  world.urgent = true;
  for (const creature of creatures) yield* PERILS[request.hazard](world, creature, { feet, dc });
}
