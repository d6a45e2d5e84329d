import { refusal, type Refusal } from "../../core/refusal.ts";
import type { Action } from "../../model/schema/actions.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { lengths } from "../../model/statistics/distances.ts";
import type { Creature, World } from "../../state/draft.ts";
import { isCasting, isOnOpenCount, type Intent, type Member } from "../../state/fight.ts";
import { asCountOpened } from "../../state/ties.ts";
import { actionOf, allowanceWith, movedWithin, turnRate } from "./allowance.ts";

export function isOutOfPlay(sheet: Sheet): boolean {
  return hasTrait(sheet, "noActions") && hasTrait(sheet, "noMovement");
}

export function hasATurn(world: World, { member, creature }: { member: Member; creature: Creature }): boolean {
  if (isCasting(member) && member.turn.declaration?.roundsLeft) return false;
  return !isOutOfPlay(asCountOpened(world, creature));
}

/** Null when the creature's count is open and its turn is not over. */
export function whyNotItsTurn({ fight }: World, member: Member): Refusal | null {
  if (!fight) return null;
  if (fight.sides[member.side]?.surprise === "caught" && !isOnOpenCount(fight, member)) return refusal("surprised");
  if (!fight.group) return refusal("beforeInitiative");
  if (member.turn.done) return refusal("turnOver");
  if (!isOnOpenCount(fight, member)) return refusal(member.turn.postponed ? "postponed" : "notYourTurn");
  return fight.halt?.mover === member.creature ? refusal("halted") : null;
}

/**
 * The turn that a deed is paid from. Null outside a fight and under the GM's override, when it costs nothing.
 * From here on, what the creature does to others is simultaneous with the rest of its count.
 */
export function takeTurn(world: World, creature: Creature): Member | null {
  const member = world.override ? null : world.member(creature.id);
  if (member) world.uphold(whyNotItsTurn(world, member));
  world.onCount = member && world.fight?.count !== null ? creature.id : null;
  return member;
}

export function upholdAble(world: World, creature: Creature): void {
  world.uphold(hasTrait(asCountOpened(world, creature), "noActions") ? refusal("cannotAct") : null);
}

export function whyNoAction(member: Member): Refusal | null {
  if (isCasting(member)) return refusal("casting");
  if (member.turn.declaration?.state === "lost") return refusal("spellLost");
  return actionOf(member.turn) === null ? null : refusal("actionSpent");
}

export function whyMovedTooFar(world: World, creature: Creature, { turn }: Member, action: Action): Refusal | null {
  // Being held fast after a move does not take the action away.
  const rate = turnRate(asCountOpened(world, creature), turn) || turn.moved * 2;
  const allowed = allowanceWith(action, rate, world.options);
  return movedWithin(turn, allowed)
    ? null
    : refusal("movedTooFar", lengths(world.options, { moved: turn.moved, allowed }));
}

export function spendAction(world: World, creature: Creature, action: Action): Member | null {
  const member = takeTurn(world, creature);
  upholdAble(world, creature);
  if (!member) return null;
  world.uphold(whyNoAction(member) ?? whyMovedTooFar(world, creature, member, action));
  member.turn.action = action;
  return member;
}

/** §4.4: the first brief interaction of a turn is free, and a second costs the action. */
export function spendInteraction(world: World, creature: Creature, member: Member): void {
  if (!member.turn.interacted) member.turn.interacted = true;
  else if (whyNoAction(member)) world.uphold(refusal("interactionSpent"));
  else {
    spendAction(world, creature, "interact");
    world.note("secondInteraction", { who: creature.id });
  }
}

/** §5: null while the creature could take its one reaction, or a `free` one that needs none. */
export function whyNoReaction({ sheet }: Creature, member: Member, free = false): Refusal | null {
  if (hasTrait(sheet, "noActions")) return refusal("cannotAct");
  if (member.segments) return refusal("surprised");
  if (member.turn.reacted && !free) return refusal("reactionSpent");
  return isCasting(member) ? refusal("casting") : null;
}

/** A reaction takes effect at once, whatever count is open. */
export function spendReaction(world: World, creature: Creature, member: Member, free = false): void {
  world.uphold(whyNoReaction(creature, member, free));
  member.turn.reacted ||= !free;
  world.onCount = null;
  world.urgent = true;
}

/** In a fight, handing something over is the turn's brief interaction (§4.4). */
export function spendHandling(world: World, creature: Creature): void {
  const member = takeTurn(world, creature);
  if (!member) return;
  upholdAble(world, creature);
  spendInteraction(world, creature, member);
}

const PERMITTING = {
  melee: ["melee", "disrupt", "charge"],
  missile: ["missile"],
  use: ["item", "other"],
} satisfies Record<string, Intent[]>;

/** A declaration binds blows, shots and items. Anything less may always be done instead. */
export function whyNotIntended({ turn: { intent } }: Member, deed: keyof typeof PERMITTING): Refusal | null {
  return intent && !PERMITTING[deed].some((each) => each === intent) ? refusal(`notIntended.${intent}`) : null;
}
