import { part } from "../../core/parts.ts";
import { formulaOf, rollFormula, type Procedure } from "../../core/roll.ts";
import { raceOf } from "../../model/character/race.ts";
import { actsAtOnce, isAutomated, isHostile, type Activity } from "../../model/schema/activity.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { parseHitDice } from "../../model/schema/hit-dice.ts";
import { defensesOf, hasCondition, hasTrait, isImmuneTo } from "../../model/statistics/conditions.ts";
import { hitDiceRank, levelOf } from "../../model/statistics/statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { asMet } from "../../state/ties.ts";
import { isEnemy, isMeantFor } from "../casting/caught.ts";
import { rollUnder } from "../checks/rolls.ts";
import { opposingOf } from "./resistance-methods.ts";
import type { Casting } from "./targets.ts";

export function isImmune({ effect, hitPoints, hitDice, save }: Activity, sheet: Sheet): boolean {
  if (hitDiceRank(sheet) >= (parseHitDice(hitDice.immuneFrom)?.rank ?? Infinity)) return true;
  if (save.threat === "poison" && defensesOf(sheet).immune.includes("poison")) return true;
  // Stone has neither mind nor blood.
  if (hasTrait(sheet, "inert") && (save.threat === "mental" || save.threat === "poison")) return true;
  const { conditions } = effect;
  const effectAlone = hitPoints.formula === "" || save.success === "instead";
  return effectAlone && conditions.length > 0 && conditions.every((each) => isImmuneTo(sheet, each));
}

/** Some magic allows a save only to the strong or the clever. A monster's sheet has no Intelligence to go by. */
export function maySave({ source, level }: Casting, { sheet }: Creature): boolean {
  const { category, onlyFrom } = source.activity.save;
  const { hitDice, intelligence, aboveCaster } = onlyFrom;
  if (!category) return false;
  if (!hitDice && !intelligence && !aboveCaster) return true;
  return (
    hitDiceRank(sheet) >= (parseHitDice(hitDice)?.rank ?? Infinity) ||
    (intelligence > 0 && sheet.type === "character" && sheet.abilities.int >= intelligence) ||
    (aboveCaster && levelOf(sheet) > level)
  );
}

/** The weakest go first. What is left over when the next is too strong is wasted. */
function* withinHitDice(world: World, formula: string, targets: Creature[]): Procedure<Creature[]> {
  let { value: left } = yield* rollFormula(formulaOf(formula));
  world.note("hitDiceBudget", { data: { number: left } });
  const weakestFirst = [...targets].sort((a, b) => hitDiceRank(a.sheet) - hitDiceRank(b.sheet));
  return weakestFirst.filter((target) => {
    const rank = hitDiceRank(target.sheet);
    // A plus or minus of hit points is not another die.
    left -= rank > 0.9 ? Math.max(levelOf(target.sheet), 1) : rank;
    if (left < 0) world.note("unaffected", { who: target.id });
    return left >= 0;
  });
}

function* shrugsOff(world: World, { caster, source, level }: Casting, target: Creature): Procedure<boolean> {
  const { activity } = source;
  const { magical, effect } = activity;
  const { sheet } = target;
  const opposing = opposingOf(world.options);
  // A creature that can lower its resistance does so for a cure and for a friend's blessing.
  const kindly = !isHostile(activity) && (actsAtOnce(activity) || !isEnemy(world, caster, target));
  const welcome = kindly && opposing.lowersResistance;
  // A dispel works on the spells that a creature bears, not on the creature.
  if (!magical || target.id === caster.id || welcome || activity.special === "dispel") return false;
  const { magicResistance } = sheet.defenses;
  const chance = [part("base", magicResistance), ...opposing.resistanceShift(level)];
  if (magicResistance > 0 && (yield* rollUnder(world, target, { kind: "magicResistance" }, 100, chance))) return true;

  const beguiling = effect.conditions.some((condition) => condition === "asleep" || condition === "charmed");
  const racial = beguiling && sheet.type === "character" ? raceOf(sheet).charmResistance : 0;
  return racial > 0 && (yield* rollUnder(world, target, { kind: "racialResistance" }, 100, [part("race", racial)]));
}

/** Those that the magic reaches. Immunity and magic resistance come before any attack or save (§12.2). */
export function* unresisting(world: World, casting: Casting): Procedure<Creature[]> {
  const { activity } = casting.source;
  const sheltered = casting.cover === 100 && (activity.delivery === "area" || activity.area.shape !== "");
  let open = [...new Set(casting.targets)].filter((target) => {
    const sheet = asMet(world, target);
    // What changes no figure, such as a funeral rite, serves the dead as well.
    const rite = hasCondition(sheet, "dead") && !isHostile(activity) && !isAutomated(activity);
    const spared =
      sheltered || isImmune(activity, sheet) || !(rite || isMeantFor(world, activity, casting.caster, target));
    if (spared) world.note("unaffected", { who: target.id });
    return !spared;
  });
  if (activity.hitDice.formula && open.length > 0) open = yield* withinHitDice(world, activity.hitDice.formula, open);

  const reached: Creature[] = [];
  for (const target of open) if (!(yield* shrugsOff(world, casting, target))) reached.push(target);
  return reached;
}
