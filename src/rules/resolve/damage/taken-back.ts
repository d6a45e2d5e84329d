import { fighters } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Member } from "../../state/fight.ts";
import { readLineKey } from "../../state/report.ts";
import { castingOf } from "../casting/casting-methods.ts";
import { interrupt, interruptByDamage, spoilableCaster } from "../casting/interruption.ts";
import { isOutOfPlay } from "../turn/action.ts";
import { settleVitality } from "./vitality.ts";

// What a blow cost its victim besides hit points, and gives back if the GM takes it back within the round.

/** §6.3. Later blows that come before the spell's count are remembered too, since any one would have been enough. */
export function spoilByBlow(world: World, creature: Creature, blow: string): void {
  const turn = world.member(creature.id)?.turn;
  const declaration = turn?.declaration;
  if (declaration && (spoilableCaster(world, creature) || (declaration.blows && !turn.begun)))
    declaration.blows = [...(declaration.blows ?? []), blow];
  interruptByDamage(world, creature);
}

function stands(world: World, blow: string): boolean {
  const { card, line } = readLineKey(blow);
  const state = world.card(card);
  return !state || (!state.undone && state.settled[line] !== 0);
}

/** A spell that was spoiled by damage is lost for just as long as some of that damage stands. */
export function weighBlows(world: World, creature: Creature, member: Member): void {
  const { turn } = member;
  const { declaration } = turn;
  if (!declaration?.blows) return;
  if (declaration.blows.some((blow) => stands(world, blow))) {
    if (declaration.state === "pending") interrupt(world, creature, member, "spoiledByDamage");
    return;
  }
  delete declaration.blows;
  const spell = creature.sheet.items[declaration.spell];
  if (declaration.state !== "lost" || spell?.type !== "spell") return;
  castingOf(world.options).regain(spell);
  declaration.state = "pending";
  turn.action = null;
  world.note("spellRegained", { who: creature.id, data: { name: spell.name }, secret: ["name"] });
}

/** Call after taking something back. The round goes back to the count of anyone who need not have missed it. */
export function giveTurnsBack(world: World): void {
  for (const { creature, member } of fighters(world).filter(({ member }) => member.turn.missed)) {
    settleVitality(world, creature);
    if (isOutOfPlay(creature.sheet)) continue;
    member.turn.done = false;
    world.note("turnRegained", { who: creature.id });
  }
}
