import { repeatFormula, type Formula } from "../../core/formula.ts";
import { part } from "../../core/parts.ts";
import { formulaOf, rollFormula, withinCap, type Rolled, type Rule } from "../../core/roll.ts";
import { dealsDamage, scaled } from "../../model/schema/activity.ts";
import type { Cover } from "../../model/statistics/cover.ts";
import type { DamageNote } from "../../model/statistics/defenses.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import { dealDamage, restore } from "../damage/damage.ts";
import { vitality } from "../damage/vitality.ts";
import type { Casting } from "./targets.ts";

/** How a target fared against the attack roll and the save. */
export interface SaveOutcome {
  saved: boolean;
  critical: boolean;
}

/** §8.1: cover helps a save against a physical blast, and is no help against a touch, a charm or a poison. */
export function coverAgainst({ source: { activity }, cover = 0 }: Casting): Cover {
  const { save, delivery } = activity;
  const physical =
    dealsDamage(activity) && save.success !== "instead" && save.threat !== "mental" && save.threat !== "poison";
  return physical && save.category && delivery !== "touch" ? cover : 0;
}

/** The dice that reach one target: its own missiles, or the whole roll. */
export function diceFor({ source, level, targets }: Casting, target: Creature): Formula {
  const { formula, times, missiles } = source.activity.hitPoints;
  const all = scaled(times, level);
  const own = Array.from({ length: all }, (_, index) => targets[index % targets.length]).filter(
    (each) => each === target,
  );
  return withinCap(repeatFormula(formulaOf(formula), missiles ? own.length : all));
}

function* hurt(
  draft: Draft,
  casting: Casting,
  target: Creature,
  fate: SaveOutcome,
  rolled: Rolled,
  bonus: number,
): Rule<number> {
  const { change, damageType } = casting.source.activity.hitPoints;
  const critical = fate.critical && !casting.rides && change !== "harm";
  const dice = critical ? [rolled, yield* rollFormula(diceFor(casting, target))] : [rolled];
  const sum = dice.reduce((all, { value }) => all + value, bonus);
  let amount = Math.max(change === "harm" ? target.actorData.hp.value - sum : sum, 0);

  const sheltered = coverAgainst(casting) === 90 && draft.options.cover === "secondEdition";
  const halved = fate.saved && casting.source.activity.save.success === "half";
  const halvings: DamageNote[] = [...(halved ? ["saved" as const] : []), ...(sheltered ? ["cover" as const] : [])];
  if (halvings.length > 0) amount = halvings.length === 2 ? 0 : Math.floor(amount / 2);
  return yield* dealDamage(
    draft,
    target,
    { amount, types: damageType ? [damageType] : [] },
    {
      dice,
      multipliers: critical ? [part("base", 1), part("critical", 1)] : [],
      bonuses: bonus ? [part("level", bonus)] : [],
      notes: change === "harm" ? ["allBut", ...halvings] : halvings,
    },
  );
}

/** Hit points that may pass the maximum, and are then the first to be lost. One surplus does not add to another. */
function bolster(draft: Draft, creature: Creature, amount: number): void {
  const { hp } = creature.actorData;
  const gained = Math.min(amount, hp.max + amount - hp.value);
  if (vitality(creature.actorData) !== "alive") restore(draft, creature, amount, { dice: [] });
  else if (gained > 0) {
    hp.value += gained;
    draft.note("bolstered", { who: creature.id, data: { amount: gained } });
  }
}

/** `rolled` is null for a change that needs no dice. Returns the hit points given that may pass the maximum. */
export function* changeHitPoints(
  draft: Draft,
  casting: Casting,
  target: Creature,
  fate: SaveOutcome,
  rolled: Rolled | null,
): Rule<number> {
  const { hitPoints } = casting.source.activity;
  const { hp } = target.actorData;
  const bonus = scaled(hitPoints.bonus, casting.level);
  if (!rolled || hitPoints.change === "restore") restore(draft, target, Math.max(hp.max - hp.value, 0), { dice: [] });
  else if (hitPoints.change === "bonus") {
    bolster(draft, target, rolled.value + bonus);
    return Math.max(rolled.value + bonus, 0);
  } else if (hitPoints.change === "healing") {
    restore(draft, target, Math.max(rolled.value + bonus, 0), {
      dice: [rolled],
      bonuses: bonus ? [part("level", bonus)] : [],
    });
  } else {
    const dealt = yield* hurt(draft, casting, target, fate, rolled, bonus);
    if (hitPoints.change === "drain" && vitality(casting.caster.actorData) === "alive") {
      bolster(draft, casting.caster, dealt);
      return dealt;
    }
  }
  return 0;
}
