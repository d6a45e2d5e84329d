import type { Requests } from "../commands/requests.ts";
import { refuse } from "../core/refusal.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { hasCondition } from "../model/statistics/conditions.ts";
import { countOf, orderingOf } from "../resolve/turn/order-of-play.ts";
import { begunFight } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { addEffect, removeCondition } from "../state/effects.ts";
import { END_OF_ROUND, tookStance, type Fight, type Member } from "../state/fight.ts";

function setCount(fight: Fight, member: Member, wanted: number): void {
  const { initiative } = member.turn;
  if (!initiative || !countOf(fight, member)) refuse("notRolled");
  const ordering = orderingOf(fight.rules);
  if (ordering.moveTo) {
    ordering.moveTo(fight, member, wanted);
    return;
  }
  if (initiative.own.value === END_OF_ROUND) initiative.own = { ...initiative.own, value: 0 };
  initiative.correction += wanted - (countOf(fight, member)?.value ?? wanted);
}

/** The GM's word on a combatant's count and on what it has spent. */
export function correct(
  world: World,
  { who, count, moved, reacted, interacted, acted, done }: Requests["correct"],
): void {
  const fight = begunFight(world);
  const member = world.member(who) ?? refuse("notInFight");
  const { turn } = member;
  world.title = { key: "correct", who };
  if (count !== undefined) setCount(fight, member, count);
  if (moved !== undefined) Object.assign(turn, { moved, path: [], provoked: false });
  if (acted) turn.action ??= "other";
  if (acted === false) {
    // An action that the GM gives back may be spent on anything.
    delete turn.intent;
    if (tookStance(member)) Object.assign(member, { stance: null, readied: null });
    Object.assign(turn, { action: null, attacks: {}, attackShare: 0 });
    if (turn.declaration?.state !== "pending") turn.declaration = null;
  }
  turn.reacted = reacted ?? turn.reacted;
  turn.interacted = interacted ?? turn.interacted;
  turn.done = done ?? turn.done;
}

export function condition(world: World, { who, add, remove, source = "" }: Requests["condition"]): void {
  const creature = world.creature(who);
  world.title = { key: "condition", who };
  if (remove && removeCondition(world, creature, remove)) world.note("conditionEnds", { who, conditions: [remove] });
  if (add && !hasCondition(creature.sheet, add)) {
    addEffect(world, creature, conditionEffect([add], { source }));
    world.note("conditionBegins", { who, conditions: [add] });
  }
  if (world.lines.length === 0) refuse("nothingChanged");
}
