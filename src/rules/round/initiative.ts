import type { Requests } from "../commands/requests.ts";
import { refuse } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { hasATurn } from "../resolve/turn/action.ts";
import { countOf, orderingOf } from "../resolve/turn/order-of-play.ts";
import { begunFight, fighters, type Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { anyDieRolled, forgetOrder, newTied, sidesInPlay, type Fight } from "../state/fight.ts";
import { enterPhase } from "./advance.ts";
import { rollingOf } from "./initiative-rolls.ts";
import { sitsOut } from "./latecomers.ts";

export function* initiative(world: World, request: Requests["initiative"]): Procedure {
  const fight = begunFight(world);
  const { faces } = orderingOf(fight.rules);
  if ((request.faces ?? request.face) && !world.table.sender.isGM) refuse("gmOnly");
  if (Math.max(request.face ?? 0, ...Object.values(request.faces ?? {})) > faces) refuse("badDie", { faces });
  world.title = { key: "initiative" };
  yield* rollingOf(fight).roll(world, fight, request);
}

export function awaitsDice(fight: Fight): boolean {
  return rollingOf(fight).awaits(fight);
}

/** Whether a round that has yet to open must wait. One that needs no dice would run on for ever with nobody to act. */
export function mustWait(world: World, fight: Fight): boolean {
  if (awaitsDice(fight)) return true;
  if (fight.phase !== "declare") return false;
  if (sidesInPlay(fight).length === 0) return true;
  return !anyDieRolled(fight) && !fighters(world).some((fighter) => hasATurn(world, fighter));
}

function takeCountBack(fight: Fight, fighter: Fighter): void {
  Object.assign(fighter.member.turn, { initiative: null, postponed: false, done: sitsOut(fight, fighter) });
  fighter.member.tied = newTied();
}

/** Gives everyone a count once the dice are in. A side that joins later rolls, and one whose count has passed waits. */
export function* assignCounts(world: World, fight: Fight): Procedure {
  if (fight.group === null) {
    // Undoing the dice leaves behind the counts of those who joined after them.
    for (const fighter of fighters(world)) if (fighter.member.turn.initiative) takeCountBack(fight, fighter);
    if (mustWait(world, fight)) return;
    if (fight.phase === "declare") yield* enterPhase(fight, "turns");
  }
  yield* rollingOf(fight).catchUp?.(world, fight) ?? [];
  const ordering = orderingOf(fight.rules);
  const fresh = fighters(world).filter(({ member }) => !member.turn.initiative);
  for (const { member, creature } of fresh) {
    member.turn.initiative = ordering.initiativeOf(world, creature.sheet, member);
    if (fight.segment) member.turn.brief = true;
  }
  if (fresh.length > 0) ordering.settle?.(fight);
  for (const { member } of fresh) {
    const count = countOf(fight, member);
    if (count && fight.count !== null && count.value < fight.count) member.turn.done = true;
  }
  fight.group ??= [];
}

/** Takes the dice back. What has been spent stays spent; undo is for that. */
export function* resetRound(world: World): Procedure {
  const fight = begunFight(world);
  if (!anyDieRolled(fight) && !fight.order && !Object.values(fight.members).some(({ roll }) => roll))
    refuse("notRolled");
  world.title = { key: "reset" };
  if (fight.phase === "turns") yield* enterPhase(fight, "declare");
  Object.assign(fight, { count: null, group: null, halt: null });
  forgetOrder(fight);
  for (const side of Object.values(fight.sides)) side.die = null;
  for (const fighter of fighters(world)) takeCountBack(fight, fighter);
}
