import { refuse } from "../core/refusal.ts";
import type { Rule } from "../core/roll.ts";
import { hasATurn } from "../resolve/turn/action.ts";
import { countOf, initiativeMethodOf } from "../resolve/turn/order-of-play.ts";
import { begunFight, creaturesInFight, type CreatureInFight } from "../state/combatants.ts";
import type { Draft } from "../state/draft.ts";
import { anyDieRolled, forgetOrder, newTied, sidesInPlay, type Fight } from "../state/fight.ts";
import { rollingMethodOf, type InitiativeRequest } from "./initiative-rolls.ts";
import { sitsOut } from "./latecomers.ts";
import { enterPhase } from "./phase.ts";

export function* initiative(draft: Draft, request: InitiativeRequest): Rule {
  const fight = begunFight(draft);
  const { faces } = initiativeMethodOf(fight.rules);
  if ((request.faces ?? request.face) && !draft.gameView.sender.isGM) refuse("gmOnly");
  if (Math.max(request.face ?? 0, ...Object.values(request.faces ?? {})) > faces) refuse("badDie", { faces });
  draft.title = { key: "initiative" };
  yield* rollingMethodOf(fight).roll(draft, fight, request);
}

export function awaitsDice(fight: Fight): boolean {
  return rollingMethodOf(fight).awaits(fight);
}

/** Whether a round that has yet to open must wait. One that needs no dice would run on for ever with nobody to act. */
export function mustWait(draft: Draft, fight: Fight): boolean {
  if (awaitsDice(fight)) return true;
  if (fight.phase !== "declare") return false;
  if (sidesInPlay(fight).length === 0) return true;
  return !anyDieRolled(fight) && !creaturesInFight(draft).some((inFight) => hasATurn(draft, inFight));
}

function takeCountBack(fight: Fight, inFight: CreatureInFight): void {
  Object.assign(inFight.combatant.turn, { initiative: null, postponed: false, done: sitsOut(fight, inFight) });
  inFight.combatant.tied = newTied();
}

/** Gives everyone a count once the dice are in. A side that joins later rolls, and one whose count has passed waits. */
export function* assignCounts(draft: Draft, fight: Fight): Rule {
  if (fight.group === null) {
    // Undoing the dice leaves behind the counts of those who joined after them.
    for (const inFight of creaturesInFight(draft)) if (inFight.combatant.turn.initiative) takeCountBack(fight, inFight);
    if (mustWait(draft, fight)) return;
    if (fight.phase === "declare") yield* enterPhase(fight, "turns");
  }
  yield* rollingMethodOf(fight).catchUp?.(draft, fight) ?? [];
  const ordering = initiativeMethodOf(fight.rules);
  const fresh = creaturesInFight(draft).filter(({ combatant }) => !combatant.turn.initiative);
  for (const { combatant, creature } of fresh) {
    combatant.turn.initiative = ordering.initiativeOf(draft, creature.actorData, combatant);
    if (fight.segment) combatant.turn.brief = true;
  }
  if (fresh.length > 0) ordering.settle?.(fight);
  for (const { combatant } of fresh) {
    const count = countOf(fight, combatant);
    if (count && fight.count !== null && count.value < fight.count) combatant.turn.done = true;
  }
  fight.group ??= [];
}

/** Takes the dice back. What has been spent stays spent; undo is for that. */
export function* resetRound(draft: Draft): Rule {
  const fight = begunFight(draft);
  if (!anyDieRolled(fight) && !fight.order && !Object.values(fight.members).some(({ roll }) => roll))
    refuse("notRolled");
  draft.title = { key: "reset" };
  if (fight.phase === "turns") yield* enterPhase(fight, "declare");
  Object.assign(fight, { count: null, group: null, halt: null });
  forgetOrder(fight);
  for (const side of Object.values(fight.sides)) side.die = null;
  for (const inFight of creaturesInFight(draft)) takeCountBack(fight, inFight);
}
