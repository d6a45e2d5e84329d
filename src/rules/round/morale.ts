import * as v from "valibot";
import { part } from "../core/parts.ts";
import { refuse } from "../core/refusal.ts";
import type { Rule } from "../core/roll.ts";
import { fields, keyIn, listOf, optionalFlag, optionalModifier, text } from "../core/schemas.ts";
import { conditionEffect } from "../model/schema/effect.ts";
import { moraleGroupsOf, type MoraleGroup } from "../resolve/checks/morale-losses.ts";
import { moraleMethodOf, type MoraleTrigger } from "../resolve/checks/morale-methods.ts";
import { MORALE_FACTORS } from "../resolve/checks/morale-modifiers.ts";
import { canBreak } from "../resolve/checks/morale-rating.ts";
import { begunFight, creaturesInFight, fightOf, sideOf, type CreatureInFight } from "../state/combatants.ts";
import type { Draft } from "../state/draft.ts";
import { addEffect } from "../state/effects.ts";
import type { Fight } from "../state/fight.ts";

const SUFFERED: Record<MoraleTrigger, (group: MoraleGroup, fight: Fight) => boolean> = {
  firstLoss: ({ losses }) => losses > 0,
  half: ({ size, losses, members: [alone] }) =>
    size === 1 && alone ? alone.creature.actorData.hp.value * 2 <= alone.creature.actorData.hp.max : losses * 2 >= size,
  leader: ({ side, leader }, { morale }) => morale.lost[leader] === side,
};

/** The setbacks that the side has neither rolled for nor had dismissed. */
function moraleTriggersOf(draft: Draft, fight: Fight, group: MoraleGroup): MoraleTrigger[] {
  return moraleMethodOf(draft.options).setbacks.filter(
    (setback) => !fight.morale.answered[`${group.side}-${setback}`] && SUFFERED[setback](group, fight),
  );
}

export function dueForMorale(draft: Draft, { standing }: MoraleGroup): CreatureInFight[] {
  return standing.filter(({ creature }) => canBreak(draft, creature));
}

/** The sides that owe a check. One with nobody to roll, or nobody left to run from, owes none. */
export function checksDue(draft: Draft): { group: MoraleGroup; setbacks: MoraleTrigger[] }[] {
  const { fight } = draft;
  if (!fight || fight.phase === "muster") return [];
  const bands = moraleGroupsOf(draft, fight);
  return bands.flatMap((group) => {
    const setbacks = moraleTriggersOf(draft, fight, group);
    const opposed = bands.some(({ side, standing }) => standing[0] && fight.sides[group.side]?.enemies.includes(side));
    return setbacks.length > 0 && opposed && dueForMorale(draft, group).length > 0 ? [{ group, setbacks }] : [];
  });
}

/** Rolls for a side's setbacks, or dismisses them. `unprompted` rolls though it has had none. */
export const MoraleRequest = fields({
  side: text,
  dismiss: optionalFlag,
  unprompted: optionalFlag,
  factors: v.optional(listOf(keyIn(MORALE_FACTORS))),
  modifier: optionalModifier,
});
export type MoraleRequest = v.InferOutput<typeof MoraleRequest>;

export function* morale(draft: Draft, request: MoraleRequest): Rule {
  const { side, dismiss, unprompted, factors = [], modifier = 0 } = request;
  const fight = begunFight(draft);
  const group = moraleGroupsOf(draft, fight).find((each) => each.side === side) ?? refuse("noSide", { side });
  const setbacks = moraleTriggersOf(draft, fight, group);
  if (setbacks.length === 0 && !unprompted) refuse("noMoraleDue");
  draft.title = { key: "morale" };
  for (const setback of setbacks) fight.morale.answered[`${side}-${setback}`] = true;
  if (dismiss) {
    draft.note("moraleDismissed", { gmOnly: true });
    return;
  }

  const due = dueForMorale(draft, group);
  if (due.length === 0) refuse("nobodyBreaks");
  const method = moraleMethodOf(draft.options);
  const given = [...[...new Set(factors)].map((each) => part(each, MORALE_FACTORS[each])), part("situation", modifier)];
  const spokesman = method.spokesman(group, due);
  if (spokesman) draft.note("checksForAll", { who: spokesman.creature.id });
  const broken = [];
  for (const inFight of spokesman ? [spokesman] : due) {
    const { creature } = inFight;
    const holds = yield* method.holds(draft, creature, [...method.modifiers(draft, group, creature), ...given]);
    if (!holds) broken.push(...(spokesman ? due : [inFight]));
  }
  // Nobody runs until all have rolled, so that the order of the rolls changes nothing.
  for (const { creature } of broken) {
    addEffect(draft, creature, conditionEffect(["fleeing"]));
    draft.note("flees", { who: creature.id, tone: "bad" });
  }
  const round = `${side}-${fight.elapsed}`;
  fight.morale.checks[round] = (fight.morale.checks[round] ?? 0) + 1;
}

/** Null leaves the side without a leader. */
export const AppointLeaderRequest = fields({ side: text, leader: v.nullable(text) });
export type AppointLeaderRequest = v.InferOutput<typeof AppointLeaderRequest>;

export function appointLeader(draft: Draft, { side, leader }: AppointLeaderRequest): void {
  const fight = fightOf(draft);
  sideOf(fight, side);
  const chosen = creaturesInFight(draft).find(
    ({ combatant }) => combatant.creature === leader && combatant.side === side,
  );
  if (leader !== null && !chosen) refuse("notOnSide");
  draft.title = { key: "sides" };
  fight.morale.leaders[side] = chosen?.id ?? "";
}
