import type { AttackOptions, Requests } from "../../commands/requests.ts";
import type { RuleOptions } from "../../core/options.ts";
import { part, type Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { consent, type Procedure } from "../../core/roll.ts";
import { placedAt, withinReach } from "../../core/space.ts";
import { meleeWeapons } from "../../model/inventory/equipment.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { begunFight, fighters } from "../../state/combatants.ts";
import type { Creature, World } from "../../state/draft.ts";
import type { Fight } from "../../state/fight.ts";
import { onOneFloor } from "../../state/game-view.ts";
import { asCountOpened } from "../../state/ties.ts";
import { strike } from "../attacks/make-attack.ts";
import { spendReaction } from "../turn/action.ts";
import { leaveOccupiedSpace } from "./moved.ts";
import { isShielded } from "./path.ts";
import { threatReach } from "./surroundings.ts";

// A token halted without a grid stands on the nearest pixel, which may be just outside the reach that halted it.
const PIXEL_FEET = 0.25;

// Each client only estimates the server's time, so a fresh deadline can look a little too far off.
const CLOCK_SKEW_MS = 2000;

function threatens(
  world: World,
  reactor: Creature,
  mover: Creature,
  reach = threatReach(world, reactor, mover),
): boolean {
  if (reach === 0 || !reactor.place || !onOneFloor(reactor.place, mover.place)) return false;
  const [{ grid, space }, { space: there }] = [reactor.place, mover.place];
  return withinReach(grid, space, there, reach + PIXEL_FEET) && !isShielded(world.walls(mover.id), space, there);
}

/** §5: one melee attack, not the whole routine. Unless the owner picks a weapon, it is the heaviest of the longest. */
function* opportunityAttack(world: World, reactor: Creature, mover: Creature, wanted?: string): Procedure {
  const member = world.member(reactor.id);
  const weapon = meleeWeapons(reactor.sheet).find(({ id }) => id === (wanted ?? id)) ?? refuse("noItem");
  const parting = partingBlowOf(world.options);
  if (!parting || !threatens(world, reactor, mover, weapon.reach)) refuse("outOfReach");
  if (!member || !(yield* consent("OpportunityAttack", { attacker: reactor.id, target: mover.id }))) return;
  spendReaction(world, reactor, member, parting.free);
  world.title = { key: parting.free ? "freeAttack" : "opportunity", who: reactor.id };
  const aimed = { attacker: reactor, target: mover, blow: { weapon, missile: false }, parts: parting.parts };
  yield* strike(world, aimed, parting.options);
  if (hasTrait(mover.sheet, "noMovement")) leaveOccupiedSpace(world, mover);
}

/** Works down the reactors until one has to be asked. Those after a mover has dropped keep their reactions. */
function* askNext(world: World, fight: Fight, moverId: string, waiting: string[]): Procedure {
  const mover = world.find(moverId);
  fight.halt = null;
  for (const [index, id] of waiting.entries()) {
    const reactor = world.find(id);
    if (!mover || hasTrait(asCountOpened(world, mover), "noMovement")) return;
    if (!reactor || !threatens(world, reactor, mover)) continue;
    if (reactor.sheet.opportunity === "ask") {
      fight.halt = {
        mover: moverId,
        reactors: waiting.slice(index),
        deadline: world.table.now + world.options.promptSeconds * 1000,
      };
      return;
    }
    yield* opportunityAttack(world, reactor, mover);
  }
}

export function* provoke(world: World, { who, to }: Requests["provoke"]): Procedure {
  const fight = begunFight(world);
  const mover = world.creature(who);
  const member = world.member(who);
  const { place } = mover;
  if (!member || !place) refuse("notInFight");
  if (fight.halt) refuse("halted");
  const leaves = (reactor: Creature): boolean =>
    threatens(world, reactor, mover) &&
    reactor.place !== null &&
    !withinReach(place.grid, reactor.place.space, placedAt(place.space, to), threatReach(world, reactor, mover));
  const reactors = fighters(world).flatMap(({ creature }) => (leaves(creature) ? [creature.id] : []));
  // A readied move is no part of the turn, and leaves it free to Withdraw.
  if (reactors.length > 0 && member.tied.readiedMove === 0) member.turn.provoked = true;
  world.title = { key: "move", who };
  yield* askNext(world, fight, who, reactors);
}

export function* react(world: World, { who, attack, weapon }: Requests["react"]): Procedure {
  const fight = begunFight(world);
  const { halt } = fight;
  if (halt?.reactors[0] !== who) refuse("noPrompt");
  const [reactor, mover] = [world.creature(who), world.creature(halt.mover)];
  world.title = { key: "decline", who };
  if (attack && threatens(world, reactor, mover)) yield* opportunityAttack(world, reactor, mover, weapon);
  yield* askNext(world, fight, halt.mover, halt.reactors.slice(1));
}

/** No answer means no attack. A prompt also goes when either creature has gone, or the threat has. */
export function* lapsePrompt(world: World): Procedure {
  const { fight } = world;
  if (!fight?.halt) return;
  const { halt } = fight;
  const [mover, reactor] = [world.find(halt.mover), world.find(halt.reactors[0] ?? "")];
  // A deadline further off than a prompt can last was set before the server's clock restarted.
  const left = halt.deadline - world.table.now;
  const open = left > 0 && left <= world.options.promptSeconds * 1000 + CLOCK_SKEW_MS;
  if (open && mover && reactor && threatens(world, reactor, mover)) return;
  yield* askNext(world, fight, halt.mover, halt.reactors.slice(1));
}

/** The blow at a creature that leaves an enemy's reach without withdrawing. */
export interface PartingBlow {
  /** It needs no reaction, so every foe that flees can be struck. */
  free: boolean;
  options: AttackOptions;
  parts: Part[];
}

const PARTING_BLOWS: Record<RuleOptions["leaving"], PartingBlow | null> = {
  opportunity: { free: false, options: {}, parts: [] },
  // From the rear, and as if at a stunned foe: +4 in all.
  freeAttack: { free: true, options: { rear: true }, parts: [part("targetFleeing", 2)] },
  free: null,
};

/** Null where anyone may walk away. */
export function partingBlowOf(options: RuleOptions): PartingBlow | null {
  return PARTING_BLOWS[options.leaving];
}
