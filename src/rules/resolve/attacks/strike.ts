import { strayShot } from "../../combat/stray-shot.ts";
import type { AttackOptions } from "../../commands/requests.ts";
import { repeatFormula } from "../../core/formula.ts";
import { part, total, type Part } from "../../core/parts.ts";
import { formulaOf, rollFormula, withinCap, type Procedure } from "../../core/roll.ts";
import { sizeParts } from "../../magic/size.ts";
import { backstabMultiplier } from "../../model/character/classes.ts";
import { kindsOf } from "../../model/character/sworn-enemies.ts";
import { GRAPPLE } from "../../model/inventory/bare-hands.ts";
import { markSecrets } from "../../model/inventory/unidentified.ts";
import { conditionEffect } from "../../model/schema/effect.ts";
import { reloadsAfter } from "../../model/statistics/attack-rate.ts";
import { defensesOf, hasTrait, isImmuneTo } from "../../model/statistics/conditions.ts";
import { clawsBonus, needsBetterWeapon } from "../../model/statistics/defenses.ts";
import { hitDiceRank, isLarge } from "../../model/statistics/statistics.ts";
import {
  attackTotal,
  bonusAgainst,
  damageFormula,
  damageTotal,
  isThrown,
} from "../../model/statistics/weapon-statistics.ts";
import type { World } from "../../state/draft.ts";
import { addEffect, removeEffects } from "../../state/effects.ts";
import { asMet, isDeadForGood } from "../../state/ties.ts";
import { dealDamage } from "../damage/damage.ts";
import { resolveActivity } from "../magic/activity.ts";
import { rollAttack } from "../to-hit/attack-roll.ts";
import type { Aim } from "./aim.ts";
import { loadInPlace } from "./loading.ts";

/** How a blow is delivered: at the end of a charge, or braced against one. */
export type Momentum = "charge" | "set" | null;

/** §12.1: a critical doubles the backstab multiplier, and any other multiplier adds. The parts sum to the whole. */
function damageMultiplier(backstab: number, critical: boolean, momentum: Momentum): Part[] {
  const parts = [part("base", 1), part("backstab", backstab - 1), part("critical", critical ? backstab : 0)];
  return total(momentum ? [...parts, part(momentum, 1)] : parts).parts;
}

function spendMissile(world: World, { attacker, blow }: Aim): void {
  if (!blow.missile) return;
  const { weapon, ammunition } = blow;
  if (ammunition) ammunition.quantity -= 1;
  else if (isThrown(weapon) && !weapon.natural) weapon.quantity -= 1;
  if (world.member(attacker.id)) weapon.missile.reloads = reloadsAfter(attacker.sheet, blow);
}

function* land(world: World, { attacker, target, blow }: Aim, kinds: string[], multipliers: Part[]): Procedure {
  const { weapon, ammunition } = blow;
  // Only what touches the target has to be silver or magical: a magic bow does not enchant its arrows.
  const head = ammunition ?? weapon;
  const innate = weapon.natural && attacker.sheet.type === "monster" ? clawsBonus(hitDiceRank(attacker.sheet)) : 0;
  const edge = { bonus: Math.max(bonusAgainst(head, kinds), innate), material: head.material, missile: blow.missile };
  const formula = damageFormula(blow, isLarge(target.sheet));
  if (formula) {
    const rolled = yield* rollFormula(withinCap(repeatFormula(formulaOf(formula), total(multipliers).value)));
    const sheet = asMet(world, attacker);
    const bonuses = total([...sizeParts(sheet, rolled.value), ...damageTotal(sheet, blow, kinds).parts]);
    const sum = rolled.value + bonuses.value;
    const harm = { amount: Math.max(sum, 1), types: head.damageTypes, weapon: edge };
    const amount = yield* dealDamage(world, target, harm, {
      dice: [rolled],
      multipliers,
      bonuses: markSecrets(sheet, bonuses.parts),
      notes: sum < 1 ? ["least"] : [],
    });
    if (amount > 0 && !blow.missile && hasTrait(asMet(world, target), "retaliating")) {
      world.note("retaliates", { who: target.id, target: attacker.id });
      yield* dealDamage(world, attacker, { amount, types: [] }, { dice: [] });
    }
  }

  const rider = attacker.sheet.items[weapon.rider];
  const felt =
    !isDeadForGood(world, target) && !needsBetterWeapon(defensesOf(asMet(world, target), blow.missile), edge);
  if (rider?.type !== "power" || !felt || rider.charges === 0) return;
  if (rider.charges !== null) rider.charges -= 1;
  yield* resolveActivity(world, {
    caster: attacker,
    source: rider,
    level: rider.casterLevel,
    targets: [target],
    rides: true,
  });
}

function seize(world: World, { attacker, target }: Aim): void {
  if (isImmuneTo(asMet(world, target), "grappled")) {
    world.note("unaffected", { who: target.id });
    return;
  }
  // A second grip replaces the first.
  removeEffects(
    world,
    target,
    ({ name, statuses, system }) => !name && statuses.includes("grappled") && system.source === attacker.id,
  );
  addEffect(world, target, conditionEffect(["grappled"], { source: attacker.id }));
  world.note("conditionBegins", { who: target.id, conditions: ["grappled"] });
}

/** One attack with a weapon, from the roll to its damage. Turn, reach and range have been settled already. */
export function* strike(world: World, meant: Aim, options: AttackOptions = {}, momentum: Momentum = null): Procedure {
  const { attacker, blow } = meant;
  const { weapon } = blow;
  if (blow.missile) loadInPlace(world, attacker, weapon);
  const aimed = yield* strayShot(world, meant);
  const { target } = aimed;
  const sheet = asMet(world, attacker);
  const kinds = kindsOf(target.sheet);
  const backstab = options.backstab && sheet.type === "character" ? backstabMultiplier(sheet) : 1;
  const parts = [
    ...attackTotal(sheet, blow, kinds).parts,
    ...aimed.parts,
    part("charge", momentum === "charge" ? 2 : 0),
    part("backstab", backstab > 1 ? 4 : 0),
  ];
  const roll = { attacker, target, weapon: { name: weapon.name, id: weapon.id }, melee: !blow.missile, parts, blow };
  const outcome = yield* rollAttack(world, roll, options);

  if (outcome !== "miss" && weapon === GRAPPLE) seize(world, aimed);
  else if (outcome !== "miss") {
    const doubles = momentum === "charge" ? weapon.doublesOnCharge : weapon.sets;
    yield* land(world, aimed, kinds, damageMultiplier(backstab, outcome === "critical", doubles ? momentum : null));
  }
  spendMissile(world, aimed);
}
