import * as v from "valibot";
import { formulaOf, rollFormula, type Rule } from "../../core/roll.ts";
import { fields, oneOrSeveral, optionalDC, whole } from "../../core/schemas.ts";
import { abilityModifier } from "../../model/character/ability-modifiers.ts";
import { armorHindrance, sinksInArmor } from "../../model/statistics/hindrance.ts";
import { movementRate } from "../../model/statistics/statistics.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { checkAgainst, DIFFICULTIES } from "../checks/against.ts";
import { dealDamage } from "./damage.ts";

export const MOST_FEET = 100_000;

export const HAZARDS = ["fall", "climb", "roughWater", "holdingBreath"] as const;

const FEET_A_DIE = 10;
const MOST_FALL_DICE = 20;
/** A climber who fails by this much falls. */
const SLIP = 5;

interface Danger {
  feet: number;
  dc: number;
}

function* suffer(draft: Draft, creature: Creature, dice: number): Rule {
  const rolled = yield* rollFormula(formulaOf(`${dice}d6`));
  yield* dealDamage(draft, creature, { amount: rolled.value, types: [] }, { dice: [rolled] });
}

function* fall(draft: Draft, creature: Creature, { feet }: Danger): Rule {
  const dice = Math.min(Math.floor(feet / FEET_A_DIE), MOST_FALL_DICE);
  draft.note(dice > 0 ? "falls" : "fallsUnhurt", { who: creature.id, data: { feet } });
  if (dice > 0) yield* suffer(draft, creature, dice);
}

/** Whether it has a rate of its own for this, and so runs no risk. */
function isAtHome(draft: Draft, { id, actorData }: Creature, mode: "climb" | "swim"): boolean {
  const atHome = movementRate(actorData, mode).value > 0;
  if (atHome) draft.note("noRisk", { who: id });
  return atHome;
}

function* climb(draft: Draft, creature: Creature, danger: Danger): Rule {
  if (isAtHome(draft, creature, "climb")) return;
  const { actorData, id } = creature;
  const ability = abilityModifier(actorData, "dex") > abilityModifier(actorData, "str") ? "dex" : "str";
  const { success, margin } = yield* checkAgainst(draft, creature, ability, danger.dc);
  if (margin <= -SLIP) yield* fall(draft, creature, danger);
  else if (!success) draft.note("noHeadway", { who: id });
}

function* roughWater(draft: Draft, creature: Creature, { dc }: Danger): Rule {
  if (isAtHome(draft, creature, "swim")) return;
  const { actorData, id } = creature;
  if (sinksInArmor(actorData)) {
    draft.note("sinks", { who: id, tone: "bad" });
    return;
  }
  const { success } = yield* checkAgainst(draft, creature, "str", dc, { circumstances: armorHindrance(actorData) });
  if (!success) draft.note("noHeadway", { who: id });
}

/** One round of it. */
function* holdingBreath(draft: Draft, creature: Creature, { dc }: Danger): Rule {
  if (!(yield* checkAgainst(draft, creature, "con", dc)).success) yield* suffer(draft, creature, 1);
}

const PERILS = { fall, climb, roughWater, holdingBreath };

/** `feet` is the height of a fall, or of a climb. */
export const HazardRequest = fields({
  who: oneOrSeveral,
  hazard: v.picklist(HAZARDS),
  feet: v.optional(whole(0, MOST_FEET)),
  dc: optionalDC,
});
export type HazardRequest = v.InferOutput<typeof HazardRequest>;

/** Each rolls for themselves. */
export function* hazard(draft: Draft, request: HazardRequest): Rule {
  const { who, feet = FEET_A_DIE, dc = DIFFICULTIES.normal } = request;
  const creatures = draft.creatures(who);
  draft.title = { key: request.hazard };
  draft.urgent = true;
  for (const creature of creatures) yield* PERILS[request.hazard](draft, creature, { feet, dc });
}
