import { refusal, refuse } from "../../core/refusal.ts";
import type { Rule } from "../../core/roll.ts";
import type { Power } from "../../model/schema/items.ts";
import { whyCannotRead } from "../../model/spells/class-limits.ts";
import { fightOf } from "../../state/combatants.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import type { CombatantState } from "../../state/fight.ts";
import { requireAble, spendAction, takeTurn, whyMovedTooFar, whyNoAction, whyNotIntended } from "../turn/action.ts";
import { initiativeMethodOf } from "../turn/order-of-play.ts";
import { postponeFor } from "../turn/postponement.ts";
import { isHeld, powerPart } from "../turn/speed.ts";
import { announce, resolveActivity } from "./activity.ts";
import { trackSustained } from "./sustained.ts";
import { prepareCasting, type ActivityRequest } from "./targets.ts";

export function powerOf(draft: Draft, { actorData }: Creature, id: string): Power {
  const power = actorData.items[id];
  if (power?.type !== "power") refuse("noItem");
  const spent = power.quantity < 1 || (power.charges !== null && power.charges < 1);
  draft.enforce(spent ? refusal("usedUp", { name: power.name }) : null);
  draft.enforce(isHeld(power) && power.carry === "stored" ? refusal("notCarried", { name: power.name }) : null);
  draft.enforce(whyCannotRead(actorData, power));
  return power;
}

/** Sets off a power whose action or reaction has been paid for. */
export function* activate(draft: Draft, user: Creature, power: Power, request: Partial<ActivityRequest>): Rule {
  const casting = prepareCasting(draft, user, power, power.casterLevel, request);
  yield* announce(casting);
  draft.note("uses", { who: user.id, data: { name: power.name }, secret: ["name"] });
  if (power.kind === "potion" || power.kind === "scroll") {
    power.quantity = Math.max(power.quantity - 1, 0);
    power.carry = "carried";
  } else if (power.charges !== null) power.charges = Math.max(power.charges - 1, 0);
  trackSustained(draft, casting);
  yield* resolveActivity(draft, casting);
}

/** Picking an item is a switch (§6.2): a slower one postpones the turn, and is used when the turn resumes. */
export function* use(draft: Draft, request: ActivityRequest): Rule {
  const user = draft.creature(request.who);
  const power = powerOf(draft, user, request.item);
  const combatant = takeTurn(draft, user);
  draft.title = { key: "use", who: user.id, name: power.name };
  if (combatant) {
    requireAble(draft, user);
    draft.enforce(
      whyNoAction(combatant) ?? whyMovedTooFar(draft, user, combatant, "use") ?? whyNotIntended(combatant, "use"),
    );
    if (isHeld(power) && power.carry !== "ready") {
      if (combatant.turn.interacted) refuse("interactionSpent");
      combatant.turn.interacted = true;
      power.carry = "ready";
    }
    if (readsOn(draft, user, combatant, power) || postponeFor(draft, user, combatant, powerPart(power))) return;
  }
  spendAction(draft, user, "use");
  yield* activate(draft, user, power, request);
}

/** A scroll takes as long as its spell would. Where spells are not declared, that is one action. */
export function takesSeveralRounds({ options }: Draft, { kind, castingTime: { value, unit } }: Power): boolean {
  return kind === "scroll" && unit === "rounds" && value > 1 && initiativeMethodOf(options).declares;
}

/** Spends the action on such a scroll, unless this is its last round. A round without reading starts it again. */
function readsOn(draft: Draft, reader: Creature, combatant: CombatantState, scroll: Power): boolean {
  if (!takesSeveralRounds(draft, scroll)) return false;
  const { phase, elapsed } = fightOf(draft);
  if (phase === "surprise") refuse("tooSlowForSurprise");
  const { reading } = combatant;
  const rounds = 1 + (reading?.item === scroll.id && reading.elapsed >= elapsed - 1 ? reading.rounds : 0);
  const left = scroll.castingTime.value - rounds;
  if (left <= 0) return false;
  spendAction(draft, reader, "use");
  combatant.reading = { item: scroll.id, rounds, elapsed };
  draft.note("readsOn", { who: reader.id, data: { name: scroll.name, rounds: left }, secret: ["name"] });
  return true;
}
