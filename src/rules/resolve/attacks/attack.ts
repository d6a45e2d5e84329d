import type { AttackOptions, Requests } from "../../commands/requests.ts";
import { refusal, refusalFrom, refuse, Refused, type Refusal } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import { GRAPPLE, UNARMED } from "../../model/inventory/bare-hands.ts";
import { inHand, naturalWeapons, readyWeapons } from "../../model/inventory/equipment.ts";
import type { Weapon } from "../../model/schema/items.ts";
import { hasCondition, hasTrait } from "../../model/statistics/conditions.ts";
import { distancesOf } from "../../model/statistics/distances.ts";
import type { Creature, World } from "../../state/draft.ts";
import { newTurn, type Member, type Turn } from "../../state/fight.ts";
import { asMet } from "../../state/ties.ts";
import { takeTurn, upholdAble, whyMovedTooFar, whyNoAction, whyNotIntended } from "../turn/action.ts";
import { actionOf, chargeAllowance, movedWithin, turnRate } from "../turn/allowance.ts";
import { isChargeAt } from "../turn/charge.ts";
import { whyNotACaster } from "../turn/disrupting.ts";
import { attacksLeft, countAttack } from "../turn/routine.ts";
import { strike } from "./make-attack.ts";
import { aim, type Aim } from "./plan-attack.ts";

interface Plan {
  aimed: Aim;
  charging: boolean;
}

/** The weapon asked for; failing that, those in hand, then claws, then bare hands. */
export function weaponsFor(world: World, { id, sheet }: Creature, wanted: string | undefined): Weapon[] {
  if (wanted === undefined) {
    const weapons = [...readyWeapons(sheet), ...naturalWeapons(sheet)];
    return weapons.length > 0 ? weapons : [UNARMED];
  }
  const weapon = [UNARMED, GRAPPLE].find((hands) => hands.id === wanted) ?? sheet.items[wanted];
  if (weapon?.type !== "weapon") refuse("noItem");
  if (weapon.natural || inHand(weapon)) return [weapon];

  // Outside a fight there is time to draw whatever is carried.
  const { name, quantity, carry } = weapon;
  if (quantity < 1) world.uphold(refusal("usedUp", { name }));
  if (world.member(id)) world.uphold(refusal("notReady", { name }));
  if (carry === "stored") world.uphold(refusal("notCarried", { name }));
  return [weapon];
}

function isDown({ sheet }: Creature): boolean {
  return hasCondition(sheet, "dead") || hasCondition(sheet, "dying");
}

function canCharge(world: World, { attacker, target, blow }: Aim, { turn }: Member): boolean {
  const sheet = asMet(world, attacker);
  if (blow.missile || actionOf(turn) !== null || hasTrait(sheet, "onGround")) return false;
  if (!attacker.place || !target.place) return !hasTrait(sheet, "noMovement");
  const limit = chargeAllowance(turnRate(sheet, turn), world.options);
  return (
    movedWithin(turn, limit) &&
    isChargeAt(attacker.place.grid, attacker.place.space, turn.path, blow.weapon.reach, target.place.space)
  );
}

function planBlow(
  world: World,
  aimed: Aim,
  member: Member | null,
  turn: Turn,
  { charge }: AttackOptions,
): Plan | Refusal {
  const { attacker, target, blow } = aimed;
  if (attacksLeft(world, asMet(world, attacker), turn, blow) === 0 && (member || actionOf(turn)))
    return refusal("noAttacksLeft");
  if (!member) return { aimed, charging: charge === true };
  const unintended =
    whyNotIntended(member, blow.missile ? "missile" : "melee") ?? whyNotACaster(member, world.member(target.id));
  if (unintended) return unintended;
  if (blow.weapon === GRAPPLE && actionOf(turn)) return refusal("actionSpent");
  const tooFar = whyMovedTooFar(world, attacker, member, "attack");
  const charging = charge === true || (charge === "ifNeeded" && tooFar !== null);
  if (charging && canCharge(world, aimed, member)) return { aimed, charging };
  return (charge === true ? refusal("notACharge") : tooFar) ?? { aimed, charging: false };
}

/** The next attack: melee before missiles, and the standing before the fallen. Else the first reason against. */
function nextBlow(
  world: World,
  attacker: Creature,
  targets: Creature[],
  turn: Turn,
  options: AttackOptions,
): Plan | Refusal {
  const member = takeTurn(world, attacker);
  upholdAble(world, attacker);
  if (member && actionOf(turn) !== "attack") world.uphold(whyNoAction(member));
  const attempts = weaponsFor(world, attacker, options.weapon).flatMap((weapon) =>
    targets.map((target) => {
      const aimed = aim(world, attacker, target, weapon, options);
      return "reason" in aimed ? aimed : planBlow(world, aimed, member, turn, options);
    }),
  );
  const rank = ({ aimed }: Plan): number => Number(isDown(aimed.target)) * 2 + Number(aimed.blow.missile);
  const plans = attempts.filter((attempt) => "aimed" in attempt).sort((a, b) => rank(a) - rank(b));
  return plans[0] ?? attempts[0] ?? refusal("noTarget");
}

export function* attack(world: World, request: Requests["attack"]): Procedure {
  if ((request.rear || request.flank) && !world.options.facing) refuse("noFacing");
  if (request.charge === true && !distancesOf(world.options).charges) refuse("noCharging");
  const targets = request.targets.map((id) => world.creature(id));
  // Each token has a turn of its own, even where several are linked to one actor.
  const attackers = [...new Set([request.who].flat())].map((id) => {
    const creature = world.creature(id);
    const member = world.override ? null : world.member(creature.id);
    // Outside a fight, a turn of its own still limits a routine to one round's attacks.
    return { creature, member, turn: member?.turn ?? newTurn() };
  });
  const plan = ({ creature, turn }: (typeof attackers)[number], among = targets): Plan | Refusal => {
    try {
      return nextBlow(world, creature, among, turn, request);
    } catch (error) {
      return refusalFrom(error);
    }
  };

  const reasons = attackers.map((attacker) => plan(attacker));
  const [first] = reasons;
  if (first && "reason" in first && reasons.every((each) => "reason" in each)) throw new Refused(first);
  world.title = attackers.length === 1 ? { key: "attack", who: attackers[0]?.creature.id } : { key: "attacks" };

  for (const [index, attacker] of attackers.entries()) {
    const { creature, member, turn } = attacker;
    // A crowd spreads itself over the targets.
    const start = index % targets.length;
    const among = [...targets.slice(start), ...targets.slice(0, start)];
    let next = plan(attacker, among);
    if ("reason" in next) world.note("cannotAttack", { who: creature.id });
    while ("aimed" in next) {
      countAttack(world, asMet(world, creature), turn, next.aimed.blow);
      if (next.charging || next.aimed.blow.weapon === GRAPPLE) turn.action = "attack";
      if (next.charging && member) member.stance = "charged";
      yield* strike(world, next.aimed, request, next.charging ? "charge" : null);
      if (!request.routine || request.backstab) break;
      next = plan(
        attacker,
        among.filter((target) => !isDown(target)),
      );
    }
  }
}
