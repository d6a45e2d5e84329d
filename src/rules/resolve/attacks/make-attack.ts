import type { AttackOptions } from "../../commands/requests.ts";
import { repeatFormula } from "../../core/formula.ts";
import { part, total, type Part } from "../../core/parts.ts";
import { formulaOf, rollFormula, withinCap, type Procedure } from "../../core/roll.ts";
import { backstabMultiplier } from "../../model/character/classes.ts";
import { kindsOf } from "../../model/character/sworn-enemies.ts";
import { GRAPPLE } from "../../model/inventory/bare-hands.ts";
import { markSecrets } from "../../model/inventory/unidentified.ts";
import { conditionEffect } from "../../model/schema/effect.ts";
import type { Size } from "../../model/schema/items.ts";
import { reloadsAfter } from "../../model/statistics/attack-rate.ts";
import { defensesOf, hasTrait, isImmuneTo } from "../../model/statistics/conditions.ts";
import { clawsBonus, needsBetterWeapon } from "../../model/statistics/defenses.ts";
import { hitDiceRank, isLarge, sizeOf } from "../../model/statistics/statistics.ts";
import {
  attackTotal,
  bonusAgainst,
  damageFormula,
  damageTotal,
  isThrown,
  sizeParts,
} from "../../model/statistics/weapon-statistics.ts";
import type { Creature, World } from "../../state/draft.ts";
import { addEffect, removeEffects } from "../../state/effects.ts";
import { areEnemies } from "../../state/fight.ts";
import { plainSum } from "../../state/report.ts";
import { asMet, isDeadForGood } from "../../state/ties.ts";
import { dealDamage } from "../damage/damage.ts";
import { resolveActivity } from "../magic/activity.ts";
import { rollAttack } from "../to-hit/attack-roll.ts";
import { canReach } from "../turn/reach.ts";
import { loadInPlace } from "./loading.ts";
import type { Aim } from "./plan-attack.ts";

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

/** The faces of the die that each size takes up. */
const SHARES: Record<Size, number> = { tiny: 1, small: 1, medium: 2, large: 3, huge: 4, gargantuan: 6 };

/** The target, the standing foes beside it, their foes in turn, and so on. The shooter is not among them. */
function meleeAround(world: World, { attacker, target }: Aim): Creature[] {
  const { fight } = world;
  if (!fight || !target.place) return [target];
  const standing = Object.values(fight.members)
    .flatMap(({ creature }) => world.find(creature) ?? [])
    .filter((each) => each.place && each !== attacker && !hasTrait(asMet(world, each), "helpless"));
  const engaged = (a: Creature, b: Creature): boolean => {
    const [first, second] = [world.member(a.id), world.member(b.id)];
    return first !== null && second !== null && areEnemies(fight, first, second) && canReach(world, a, b);
  };
  const melee = new Set([target]);
  for (const one of melee) for (const other of standing) if (engaged(one, other)) melee.add(other);
  return [...melee];
}

/** A shot into a melee falls on anyone in it, the larger the likelier. The GM's override picks its mark. */
export function* strayShot(world: World, aimed: Aim): Procedure<Aim> {
  const melee = world.options.randomTargets && aimed.blow.missile && !world.override ? meleeAround(world, aimed) : [];
  if (melee.length < 2) return aimed;
  const lots = melee.flatMap((each) => Array<Creature>(SHARES[sizeOf(each.sheet)]).fill(each));
  const rolled = yield* rollFormula({ count: 1, faces: lots.length, plus: 0 });
  const target = lots[rolled.value - 1] ?? aimed.target;
  const data = { first: lots.indexOf(target) + 1, last: lots.lastIndexOf(target) + 1 };
  const sum = plainSum(rolled);
  world.note("intoMelee", { who: aimed.attacker.id, target: target.id, data, sum });
  return { ...aimed, target };
}
