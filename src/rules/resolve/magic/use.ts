import type { ActivityRequest, Requests } from "../../commands/requests.ts";
import { refusal, refuse } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Power } from "../../model/schema/items.ts";
import { whyCannotRead } from "../../model/spells/class-limits.ts";
import { fightOf } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Member } from "../../state/fight.ts";
import { spendAction, takeTurn, upholdAble, whyMovedTooFar, whyNoAction, whyNotIntended } from "../turn/action.ts";
import { orderingOf } from "../turn/order-of-play.ts";
import { isHeld, postponeFor, powerPart } from "../turn/speed.ts";
import { announce, resolveActivity } from "./activity.ts";
import { trackSustained } from "./sustained.ts";
import { prepareCasting } from "./targets.ts";

export function powerOf(world: World, { sheet }: Creature, id: string): Power {
  const power = sheet.items[id];
  if (power?.type !== "power") refuse("noItem");
  const spent = power.quantity < 1 || (power.charges !== null && power.charges < 1);
  world.uphold(spent ? refusal("usedUp", { name: power.name }) : null);
  world.uphold(isHeld(power) && power.carry === "stored" ? refusal("notCarried", { name: power.name }) : null);
  world.uphold(whyCannotRead(sheet, power));
  return power;
}

/** Sets off a power whose action or reaction has been paid for. */
export function* activate(world: World, user: Creature, power: Power, request: Partial<ActivityRequest>): Procedure {
  const casting = prepareCasting(world, user, power, power.casterLevel, request);
  yield* announce(casting);
  world.note("uses", { who: user.id, data: { name: power.name }, secret: ["name"] });
  if (power.kind === "potion" || power.kind === "scroll") {
    power.quantity = Math.max(power.quantity - 1, 0);
    power.carry = "carried";
  } else if (power.charges !== null) power.charges = Math.max(power.charges - 1, 0);
  trackSustained(world, casting);
  yield* resolveActivity(world, casting);
}

/** Picking an item is a switch (§6.2): a slower one postpones the turn, and is used when the turn resumes. */
export function* use(world: World, request: Requests["use"]): Procedure {
  const user = world.creature(request.who);
  const power = powerOf(world, user, request.item);
  const member = takeTurn(world, user);
  world.title = { key: "use", who: user.id, name: power.name };
  if (member) {
    upholdAble(world, user);
    world.uphold(whyNoAction(member) ?? whyMovedTooFar(world, user, member, "use") ?? whyNotIntended(member, "use"));
    if (isHeld(power) && power.carry !== "ready") {
      if (member.turn.interacted) refuse("interactionSpent");
      member.turn.interacted = true;
      power.carry = "ready";
    }
    if (readsOn(world, user, member, power) || postponeFor(world, user, member, powerPart(power))) return;
  }
  spendAction(world, user, "use");
  yield* activate(world, user, power, request);
}

/** A scroll takes as long as its spell would. Where spells are not declared, that is one action. */
export function takesSeveralRounds({ options }: World, { kind, castingTime: { value, unit } }: Power): boolean {
  return kind === "scroll" && unit === "rounds" && value > 1 && orderingOf(options).declares;
}

/** Spends the action on such a scroll, unless this is its last round. A round without reading starts it again. */
export function readsOn(world: World, reader: Creature, member: Member, scroll: Power): boolean {
  if (!takesSeveralRounds(world, scroll)) return false;
  const { phase, elapsed } = fightOf(world);
  if (phase === "surprise") refuse("tooSlowForSurprise");
  const { reading } = member;
  const rounds = 1 + (reading?.item === scroll.id && reading.elapsed >= elapsed - 1 ? reading.rounds : 0);
  const left = scroll.castingTime.value - rounds;
  if (left <= 0) return false;
  spendAction(world, reader, "use");
  member.reading = { item: scroll.id, rounds, elapsed };
  world.note("readsOn", { who: reader.id, data: { name: scroll.name, rounds: left }, secret: ["name"] });
  return true;
}
