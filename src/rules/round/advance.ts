import type { Requests } from "../commands/requests.ts";
import { refusal, refuse } from "../core/refusal.ts";
import { consent, type Procedure } from "../core/roll.ts";
import { keepFocus } from "../resolve/casting/focus.ts";
import { dyingTurn } from "../resolve/damage/vitality.ts";
import { trackRunning } from "../resolve/magic/sustained.ts";
import { hasATurn, isOutOfPlay, whyNotItsTurn } from "../resolve/turn/action.ts";
import { countOf, orderingOf } from "../resolve/turn/order-of-play.ts";
import { begunFight, fighters, type Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { isHeldOpen, newTied, tookStance, type Fight, type Member, type Phase } from "../state/fight.ts";
import { sweep } from "./consequences.ts";
import { restoreDeclarations } from "./declare.ts";
import { endOfRound } from "./end-of-round.ts";
import { assignCounts } from "./initiative.ts";
import { nextSegment } from "./surprise.ts";

function dropOldStance(member: Member): void {
  if (!tookStance(member)) Object.assign(member, { stance: null, readied: null });
}

/** Lets in those whose count has come, and passes over any who cannot use it. */
function* admit(world: World, group: string[], due: Fighter[]): Procedure {
  const admitted = new Set(group);
  for (const fighter of due) {
    const { id, member } = fighter;
    if (admitted.has(id)) continue;
    dropOldStance(member);
    yield* startOfTurn(world, fighter);
    if (hasATurn(world, fighter)) group.push(id);
    else {
      member.turn.done = true;
      if (isOutOfPlay(fighter.creature.sheet)) member.turn.missed = true;
    }
  }
}

function* closeRound(world: World, fight: Fight): Procedure {
  for (const fighter of fighters(world)) yield* startOfTurn(world, fighter);
  if (!nextSegment(world, fight)) yield* endOfRound(world, fight);
}

/** Moves the round on to the next count on which someone can act, and to its end if there is none. */
export function* advance(world: World, fight: Fight): Procedure {
  if (fight.phase === "muster") return;
  restoreDeclarations(world, fight);
  yield* assignCounts(world, fight);
  if (fight.group === null) return;

  const all = fighters(world);
  const counts = new Map(all.map(({ id, member }) => [id, countOf(fight, member)?.value ?? null]));
  fight.group = fight.group.filter((id) => fight.members[id]?.turn.done || counts.get(id) === fight.count);
  for (;;) {
    const waiting = all.filter(({ member }) => !member.turn.done);
    const lowest = waiting.reduce((least, { id }) => Math.min(least, counts.get(id) ?? -Infinity), Infinity);
    const next = lowest === -Infinity ? null : lowest;
    if (next !== fight.count) {
      if (isHeldOpen(fight)) return;
      for (const { member } of all) member.tied = newTied();
      sweep(world);
      if (waiting.length === 0) break;
      Object.assign(fight, { count: next, group: [] });
    }
    const due = waiting.filter(({ id }) => counts.get(id) === next);
    yield* admit(world, fight.group, due);
    if (due.some(({ member }) => !member.turn.done)) return;
  }
  yield* closeRound(world, fight);
  sweep(world);
  // A segment, or a round in a fixed order, needs no dice to open.
  yield* advance(world, fight);
}

export function endTurn(world: World, { who }: Requests["endTurn"]): void {
  const fight = begunFight(world);
  for (const id of new Set([who].flat())) {
    const member = world.member(id) ?? refuse("notInFight");
    world.uphold(whyNotItsTurn(world, member));
    const sheet = world.creature(id).sheet;
    if (orderingOf(fight.rules).putsOff?.(world, sheet, member)) member.turn.postponed = true;
    else member.turn.done = true;
  }
  world.title = { key: "endTurn" };
}

export function* endRound(world: World): Procedure {
  const fight = begunFight(world);
  world.uphold(Object.keys(fight.unsettled).length > 0 ? refusal("damageUnsettled") : null);
  Object.assign(fight, { halt: null, unsettled: {} });
  for (const member of Object.values(fight.members)) {
    dropOldStance(member);
    member.turn.done = true;
    member.tied = newTied();
  }
  sweep(world);
  yield* closeRound(world, fight);
}

export function* enterPhase(fight: Fight, phase: Phase, round = fight.round): Procedure {
  if (!(yield* consent("Phase", { from: fight.phase, to: phase, round }))) refuse("cancelled");
  fight.phase = phase;
  fight.round = round;
}

/** Comes once a round to every combatant: as its count first opens, or as the round ends if none did. */
export function* startOfTurn(world: World, fighter: Fighter): Procedure {
  const { member, creature } = fighter;
  if (member.turn.begun) return;
  // Linked tokens share one actor, whose turn starts only once.
  const twinHasBegun = fighters(world).some((each) => each.creature.actor === creature.actor && each.member.turn.begun);
  member.turn.begun = true;
  trackRunning(world, fighter);
  if (twinHasBegun) return;
  const told = world.lines.length;
  yield* dyingTurn(world, creature);
  yield* keepFocus(world, creature);
  if (world.lines.length > told) sweep(world);
}
