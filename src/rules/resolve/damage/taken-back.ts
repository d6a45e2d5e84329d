import { creaturesInFight } from "../../state/combatants.ts";
import type { Creature, Draft } from "../../state/draft.ts";
import type { CombatantState } from "../../state/fight.ts";
import { readLineKey } from "../../state/report.ts";
import { castingMethodOf } from "../casting/casting-methods.ts";
import { interrupt, interruptByDamage, spoilableCaster } from "../casting/interruption.ts";
import { isOutOfPlay } from "../turn/action.ts";
import { updateVitality } from "./vitality.ts";

// What a hit cost its victim besides hit points, and gives back if the GM takes it back within the round.

/** §6.3. Later hits that come before the spell's count are remembered too, since any one would have been enough. */
export function spoilByDamage(draft: Draft, creature: Creature, blow: string): void {
  const turn = draft.combatant(creature.id)?.turn;
  const declaration = turn?.declaration;
  if (declaration && (spoilableCaster(draft, creature) || (declaration.blows && !turn.begun)))
    declaration.blows = [...(declaration.blows ?? []), blow];
  interruptByDamage(draft, creature);
}

function stands(draft: Draft, blow: string): boolean {
  const { card, line } = readLineKey(blow);
  const state = draft.card(card);
  return !state || (!state.undone && state.settled[line] !== 0);
}

/** A spell that was spoiled by damage is lost for just as long as some of that damage stands. */
export function reviewSpoiledSpell(draft: Draft, creature: Creature, combatant: CombatantState): void {
  const { turn } = combatant;
  const { declaration } = turn;
  if (!declaration?.blows) return;
  if (declaration.blows.some((blow) => stands(draft, blow))) {
    if (declaration.state === "pending") interrupt(draft, creature, combatant, "spoiledByDamage");
    return;
  }
  delete declaration.blows;
  const spell = creature.actorData.items[declaration.spell];
  if (declaration.state !== "lost" || spell?.type !== "spell") return;
  castingMethodOf(draft.options).regain(spell);
  declaration.state = "pending";
  turn.action = null;
  draft.note("spellRegained", { who: creature.id, data: { name: spell.name }, secret: ["name"] });
}

/** Call after taking something back. The round goes back to the count of anyone who need not have missed it. */
export function giveTurnsBack(draft: Draft): void {
  for (const { creature, combatant } of creaturesInFight(draft).filter(({ combatant }) => combatant.turn.missed)) {
    updateVitality(draft, creature);
    if (isOutOfPlay(creature.actorData)) continue;
    combatant.turn.done = false;
    draft.note("turnRegained", { who: creature.id });
  }
}
