import type { Requests } from "../commands/requests.ts";
import { refuse } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { raceOf } from "../model/character/race.ts";
import { itemsOf, wornArmor } from "../model/inventory/equipment.ts";
import type { Sheet } from "../model/schema/actor.ts";
import { fighters, fightOf, isHiddenSide, sideOf } from "../state/combatants.ts";
import type { Creature, World } from "../state/draft.ts";
import { removeEffect } from "../state/effects.ts";
import { forgetOrder, newTurn, sidesInPlay, SURPRISED_EFFECT, type Fight } from "../state/fight.ts";
import { enterPhase } from "./advance.ts";
import { setDeclarationAside } from "./declare.ts";
import { isNeverSurprised, sitsOut } from "./latecomers.ts";
import { surpriseOf, type Watch } from "./surprise-methods.ts";

/** How long a side is surprised for, by its own roll. */
function* rollFor(world: World, fight: Fight, watch: Watch): Procedure<number> {
  const { side } = watch;
  const sheets = fighters(world).flatMap(({ member, creature }) => (member.side === side ? [creature.sheet] : []));
  if (watch.awareness === "aware" || sheets.every(isNeverSurprised)) return 0;
  const { lost, ...rolled } = yield* surpriseOf(world.options).roll(world, sheets, watch);
  const hidden = isHiddenSide(world, fight, side);
  world.lines.push({ kind: "side", side, name: sideOf(fight, side).name, ...rolled, surprised: lost > 0, hidden });
  return lost;
}

/** The sides on which someone is caught. §7.3: what every side loses, none does. */
function* rollSurprise(world: World, fight: Fight, watches: Map<string, Watch>): Procedure<Set<string>> {
  const lost = new Map<string, number>();
  for (const [side, watch] of watches) lost.set(side, yield* rollFor(world, fight, watch));
  const least = Math.min(...sidesInPlay(fight).map((side) => lost.get(side) ?? 0));
  const caught = new Set<string>();
  for (const fighter of fighters(world)) {
    const { member, creature } = fighter;
    const net = (lost.get(member.side) ?? 0) - least;
    if (net <= 0) continue;
    if (isNeverSurprised(creature.sheet)) world.note("neverSurprised", { who: creature.id });
    else if (surpriseOf(world.options).catchOut(world, fight, fighter, net)) caught.add(member.side);
  }
  if (least > 0) world.note(caught.size === 0 ? "surpriseCancels" : "surpriseOffsets", { data: { least } });
  return caught;
}

/** Those whose side is not caught have no segments to count. */
function seatTheSurprised(world: World, fight: Fight): void {
  for (const fighter of fighters(world)) {
    if (sitsOut(fight, fighter)) fighter.member.turn.done = true;
    else delete fighter.member.segments;
  }
}

export function* start(world: World, { sides = [] }: Requests["start"]): Procedure {
  const fight = fightOf(world);
  if (fight.phase !== "muster") refuse("alreadyStarted");
  if (sidesInPlay(fight).length === 0) refuse("noCombatants");
  for (const { side } of sides) sideOf(fight, side);
  world.title = { key: "start" };
  world.adoptRules(fight);

  // A fight that was stepped back may hold what its latecomers were given.
  for (const side of Object.values(fight.sides)) Object.assign(side, { die: null, surprise: null });
  for (const member of Object.values(fight.members)) {
    setDeclarationAside(member);
    member.turn = newTurn();
  }
  forgetOrder(fight);

  // Whatever was shot in the last fight has been loaded since.
  for (const { creature } of fighters(world))
    for (const { missile } of itemsOf(creature.sheet, "weapon")) missile.reloads = 0;

  // A side that is listed twice still rolls once.
  const watches = new Map(sides.map((watch) => [watch.side, watch]));
  const caught = yield* rollSurprise(world, fight, watches);
  yield* caught.size > 0 ? enterPhase(fight, "surprise") : enterPhase(fight, "declare", 1);
  for (const [id, side] of caught.size > 0 ? Object.entries(fight.sides) : []) {
    const ambushing = side.enemies.some((enemy) => caught.has(enemy) && watches.get(enemy)?.awareness === "ambushed");
    side.surprise = caught.has(id) ? "caught" : ambushing ? "ambushing" : "free";
  }
  seatTheSurprised(world, fight);
}

/** Opens the next segment of surprise, if anyone has one left to lose. All of them together pass as one round. */
export function nextSegment(world: World, fight: Fight): boolean {
  const members = Object.values(fight.members);
  const caught = new Set(members.filter(({ segments = 0 }) => segments > 1).map(({ side }) => side));
  if (!fight.segment || caught.size === 0) {
    delete fight.segment;
    for (const member of members) delete member.segments;
    return false;
  }
  for (const [id, side] of Object.entries(fight.sides)) {
    side.die = null;
    if (side.surprise === "caught" && !caught.has(id)) side.surprise = "free";
  }
  for (const member of members) {
    member.turn = { ...newTurn(), begun: member.turn.begun ?? false };
    if (member.segments) member.segments -= 1;
  }
  seatTheSurprised(world, fight);
  Object.assign(fight, { count: null, group: null, segment: fight.segment + 1, elapsed: fight.elapsed + 1 });
  return true;
}

export function recoverFromSurprise(world: World, creature: Creature): void {
  removeEffect(world, creature, SURPRISED_EFFECT);
}

export const AWARENESS = ["aware", "normal", "advantage", "disadvantage", "ambushed"] as const;
export type Awareness = (typeof AWARENESS)[number];

/** Added to the die of the side that may be surprised. */
export const SURPRISE_FACTORS = {
  stealth: -4,
  scoutAtDoor: -2,
  foeSilent: -2,
  foeInvisible: -2,
  foeCamouflaged: -2,
  foeSmells: 2,
  fleeing: -2,
  poorLight: -1,
  darkness: -4,
  suspicious: 2,
  rain: -1,
  fog: -2,
  stillness: 2,
} as const;
export type SurpriseFactor = keyof typeof SURPRISE_FACTORS;

/** An elf or halfling out of metal armor, who gives the other side the `stealth` factor when scouting ahead. */
export function isStealthy(sheet: Sheet): boolean {
  return sheet.type === "character" && raceOf(sheet).stealthy && !wornArmor(sheet)?.metal;
}
