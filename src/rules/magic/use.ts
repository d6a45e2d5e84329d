import type { Power } from "../creature/items.ts";
import type { Procedure } from "../dice/roll.ts";
import type { ActivityRequest, Requests } from "../play/requests.ts";
import type { Creature, World } from "../play/world.ts";
import { refusal, refuse } from "../refusal.ts";
import { spendAction, takeTurn, upholdAble, whyMovedTooFar, whyNoAction } from "../round/action.ts";
import { whyNotIntended } from "../round/intents.ts";
import { postponeFor } from "../round/postponement.ts";
import { readsOn } from "../round/reading.ts";
import { isHeld, powerPart } from "../round/speed.ts";
import { trackSustained } from "../round/upkeep.ts";
import { whyCannotRead } from "./class-limits.ts";
import { announce, resolveActivity } from "./resolve.ts";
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
