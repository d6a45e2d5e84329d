import { attacksInRound } from "../../core/rate.ts";
import { UNARMED } from "../../model/inventory/bare-hands.ts";
import { naturalWeapons, readyWeapons } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { baseRate, loadsSlowly } from "../../model/statistics/attack-rate.ts";
import { pace } from "../../model/statistics/conditions.ts";
import { handOf, isThrown, usualBlow, type Blow } from "../../model/statistics/weapon-statistics.ts";
import type { World } from "../../state/draft.ts";
import type { Fight, Turn } from "../../state/fight.ts";

/** Divides by every rate up to 12, so that a change of weapon mid-routine keeps an exact share of the action. */
const WHOLE_ACTION = 27_720;

const READY_MISSILES = 3;

/** In a segment of surprise, missiles that are ready fly at three times their rate. */
function volleysIn(fight: Fight | null): number {
  return fight?.segment === undefined ? 1 : READY_MISSILES;
}

/** Of so many attacks in a round, those that wait for its end. */
function heldBack({ initiative }: Turn, attacks: number): number {
  return initiative?.splits ? Math.floor(attacks / 2) : 0;
}

function isOffHand(sheet: Sheet, { weapon, missile }: Blow): boolean {
  return !missile && handOf(sheet, weapon) === "offHand";
}

/** §4.3. Haste doubles the round's attacks, and slowness spreads them over twice the rounds. */
function attacksThisRound(world: World, sheet: Sheet, turn: Turn, blow: Blow): number {
  if (loadsSlowly(sheet, blow)) return 1;
  const { attacks, rounds } = isOffHand(sheet, blow) ? { attacks: 1, rounds: 1 } : baseRate(sheet, blow);
  const [speed, elapsed] = [pace(sheet), world.fight?.elapsed ?? 0];
  const volleys = blow.missile ? volleysIn(world.fight) : 1;
  const all =
    speed < 1
      ? attacksInRound({ attacks, rounds: rounds * 2 }, elapsed)
      : attacksInRound({ attacks, rounds }, elapsed) * speed;
  return volleys * (blow.missile && turn.moved > 0 && world.options.movingFire === "half" ? Math.ceil(all / 2) : all);
}

/** A monster fights with its claws, with what it hurls or spits, or with weapons: one of the three in a round. */
function mixesRoutines(sheet: Sheet, turn: Turn, { weapon }: Blow): boolean {
  const used = naturalWeapons(sheet).filter(({ id }) => turn.attacks[id]);
  if (!weapon.natural) return used.length > 0;
  return turn.attackShare > 0 || used.some(({ reach }) => (reach === 0) !== (weapon.reach === 0));
}

/** Each claw keeps a tally of its own, and so does the off hand, whatever it holds. Other weapons share the one action. */
function ownTally(sheet: Sheet, blow: Blow): string | null {
  return blow.weapon.natural ? blow.weapon.id : isOffHand(sheet, blow) ? "offHand" : null;
}

/** §6.2: a weapon that is drawn to finish the action has at least one attack, however little of the action is left. */
function sharesLeft({ attackShare, attacks, interacted }: Turn, { weapon }: Blow, all: number): number {
  const left = Math.floor((WHOLE_ACTION - attackShare) / Math.floor(WHOLE_ACTION / all));
  const drawn = interacted && !attacks[weapon.id] && weapon !== UNARMED;
  return drawn && attackShare < WHOLE_ACTION ? Math.max(left, 1) : left;
}

export function attacksLeft(world: World, sheet: Sheet, turn: Turn, blow: Blow): number {
  if (turn.action !== null || mixesRoutines(sheet, turn, blow)) return 0;
  const all = attacksThisRound(world, sheet, turn, blow);
  if (all === 0) return 0;
  const tally = ownTally(sheet, blow);
  const left = tally ? all - (turn.attacks[tally] ?? 0) : sharesLeft(turn, blow, all);
  return Math.max(left - heldBack(turn, all), 0);
}

export function countAttack(world: World, sheet: Sheet, turn: Turn, blow: Blow): void {
  const tally = ownTally(sheet, blow);
  if (!tally) turn.attackShare += Math.floor(WHOLE_ACTION / attacksThisRound(world, sheet, turn, blow));
  const key = tally ?? blow.weapon.id;
  turn.attacks[key] = (turn.attacks[key] ?? 0) + 1;
}

/** The attacks left with what is in hand, or with claws when they are the routine in use. */
export function routineLeft(world: World, sheet: Sheet, turn: Turn): number {
  const left = (blow: Blow): number => attacksLeft(world, sheet, turn, blow);
  const held = readyWeapons(sheet).map((weapon) => usualBlow(sheet, weapon));
  // What is left of an action begun on lowly foes, or with a throw, may serve only for more of the same.
  const leftAnyhow = (blow: Blow): number =>
    left(blow) ||
    left({ ...blow, lowly: !blow.missile }) ||
    (isThrown(blow.weapon) ? left({ ...blow, missile: true }) : 0);
  const armed = Math.max(0, ...held.filter((blow) => !isOffHand(sheet, blow)).map(leftAnyhow));
  const natural = naturalWeapons(sheet).map((weapon) => usualBlow(sheet, weapon));
  const sum = (blows: Blow[]): number => blows.reduce((all, blow) => all + left(blow), 0);
  if (held.length > 0 && !natural.some(({ weapon }) => turn.attacks[weapon.id]))
    return armed + sum(held.filter((blow) => isOffHand(sheet, blow)));
  if (natural.length === 0 && turn.attackShare > 0) return left(usualBlow(sheet, UNARMED));
  return sum(natural.filter(({ missile }) => !missile)) || sum(natural);
}

/** Whether an Attack action that has begun has more to give, to any weapon. */
export function routineUnfinished(world: World, sheet: Sheet, turn: Turn): boolean {
  return (turn.attackShare > 0 && turn.attackShare < WHOLE_ACTION) || routineLeft(world, sheet, turn) > 0;
}
