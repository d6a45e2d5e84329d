import type { Requests } from "../commands/requests.ts";
import { refusal, refuse, Refused } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { inHand, itemsOf } from "../model/inventory/equipment.ts";
import { lengths, share } from "../model/statistics/distances.ts";
import { weaponsFor } from "../resolve/attacks/attack.ts";
import { strike } from "../resolve/attacks/make-attack.ts";
import { aim, type Aim } from "../resolve/attacks/plan-attack.ts";
import { activate, powerOf, takesSeveralRounds } from "../resolve/magic/use.ts";
import { spendReaction } from "../resolve/turn/action.ts";
import { turnRate } from "../resolve/turn/allowance.ts";
import { isChargeAt } from "../resolve/turn/charge.ts";
import { isHeld } from "../resolve/turn/speed.ts";
import type { Creature, World } from "../state/draft.ts";

function isCharging(world: World, { attacker, target, blow }: Aim): boolean {
  const runner = world.member(target.id);
  if (!runner || !attacker.place || !target.place || blow.missile) return false;
  return (
    !runner.turn.done &&
    isChargeAt(target.place.grid, target.place.space, runner.turn.path, blow.weapon.reach, attacker.place.space)
  );
}

function* readiedAttack(
  world: World,
  attacker: Creature,
  { targets = [], item }: Requests["trigger"],
  set: boolean,
): Procedure {
  const target = world.creature(targets[0] ?? refuse("noTarget"));
  const weapons = weaponsFor(world, attacker, item).sort((a, b) => (set ? Number(b.sets) - Number(a.sets) : 0));
  const attempts = weapons.map((weapon) => aim(world, attacker, target, weapon));
  const aimed = attempts.find((each) => "blow" in each) ?? attempts[0] ?? refusal("noItem");
  if ("reason" in aimed) throw new Refused(aimed);
  yield* strike(world, aimed, {}, set && isCharging(world, aimed) ? "set" : null);
}

function* readiedUse(world: World, user: Creature, request: Requests["trigger"]): Procedure {
  const power = powerOf(world, user, request.item ?? itemsOf(user.sheet, "power").find(inHand)?.id ?? "");
  world.uphold(isHeld(power) && !inHand(power) ? refusal("notReady", { name: power.name }) : null);
  world.uphold(takesSeveralRounds(world, power) ? refusal("tooSlowToReady", { name: power.name }) : null);
  yield* activate(world, user, power, request);
}

/** §5: a readied action spends the same reaction as an opportunity attack, and no weapon speed delays it. */
export function* trigger(world: World, request: Requests["trigger"]): Procedure {
  const { who } = request;
  const creature = world.creature(who);
  const member = world.member(who) ?? refuse("notInFight");
  const { deed, set } = member.readied ?? refuse("nothingReadied");
  if (!world.fight?.group) refuse("beforeInitiative");
  spendReaction(world, creature, member);
  member.readied = null;
  world.title = { key: "readied", who };

  if (deed === "attack") yield* readiedAttack(world, creature, request, set);
  else if (deed === "use") yield* readiedUse(world, creature, request);
  else {
    member.tied.readiedMove = share(turnRate(creature.sheet, member.turn, "walk"), 2);
    world.note("readiedMove", { who, data: lengths(world.options, { left: member.tied.readiedMove }) });
  }
}
