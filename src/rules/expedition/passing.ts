import type { Procedure } from "../dice/roll.ts";
import type { Creature, World } from "../play/world.ts";
import { refusal, type Refusal } from "../refusal.ts";
import { expireEffects } from "../round/end-of-round.ts";
import { endure, whyInPeril } from "./ailments.ts";
import { burnLight } from "./light.ts";
import { companions, partyOf, type Party } from "./party.ts";
import { DAY, HOUR, MINUTE, momentOf, TURN } from "./time.ts";
import { wander } from "./wandering.ts";

export interface PassTimeRequest {
  party: string;
  /** One turn if left out. */
  minutes?: number;
  /** Makes no wandering checks. */
  safe?: boolean;
}

export function membersOf(world: World, party: Party): Creature[] {
  return onceEach(companions(world, party).map(({ creature }) => creature));
}

/** Linked tokens of one actor share its wounds, and must not suffer them twice. */
function onceEach(creatures: Creature[]): Creature[] {
  const seen = new Set<string>();
  return creatures.filter(({ actor }) => !seen.has(actor) && seen.add(actor));
}

/** There is one clock, so it runs for every party and for whoever shares a map with this one. */
function everyone(world: World, party: Party): { creature: Creature; ours: boolean }[] {
  const members = membersOf(world, party);
  const others = world.table.parties().flatMap((id) => membersOf(world, partyOf(world, id)));
  const scenes = new Set(members.flatMap(({ place }) => place?.scene ?? []));
  const near = [...scenes].flatMap((scene) => world.table.tokensOn(scene)).flatMap((id) => world.find(id) ?? []);
  return onceEach([...members, ...others, ...near]).map((creature) => ({
    creature,
    ours: creature.friendly || members.includes(creature),
  }));
}

/** Why so many seconds should not pass. The GM may override it. */
export function whyTimeWaits(world: World, party: Party, seconds: number): Refusal | null {
  if (membersOf(world, party).some(({ id }) => world.member(id))) return refusal("timeInFight");
  const perils = everyone(world, party).map(({ creature, ours }) => ours && whyInPeril(world, creature, seconds));
  return perils.find(Boolean) || null;
}

function spanOf(seconds: number): { key: string; data: Record<string, number> } {
  if (seconds === TURN) return { key: "turn", data: {} };
  for (const [unit, length] of Object.entries({ day: DAY, hour: HOUR })) {
    if (seconds % length === 0)
      return { key: seconds === length ? unit : `${unit}s`, data: { count: seconds / length } };
  }
  const [hours, minutes] = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / MINUTE)];
  return { key: hours > 0 ? "hoursAndMinutes" : "minutes", data: { hours, minutes } };
}

interface Elapsed {
  /** Seconds. */
  passed: number;
  /** Wandering monsters have come. */
  alarmed: boolean;
}

/** Moves the clock on, but no further than the coming of monsters. Its work and its dice do not grow with the span. */
export function* elapse(world: World, party: Party, seconds: number, safe = false): Procedure<Elapsed> {
  const { clock, lines } = world;
  const [from, first] = [clock.time, lines.length];
  const came = safe ? null : yield* wander(world, party, from, from + seconds);
  // A card with a secret line makes no sound of dice, so every card has one and none gives a check away.
  if (lines.length === first) world.note("noWanderingCheck", { gmOnly: true });
  clock.time = came ?? from + seconds;
  const passed = clock.time - from;
  const { key, data } = spanOf(passed);
  lines.splice(first, 0, { kind: "note", key: `passes.${key}`, data: { ...data, ...momentOf(clock.time) } });

  world.urgent = true;
  for (const { creature, ours } of everyone(world, party)) {
    const told = lines.length;
    yield* endure(world, creature, from, passed);
    expireEffects(world, creature);
    burnLight(world, creature);
    // The players have no way to know what becomes of the monsters in other rooms.
    for (const line of lines.slice(told)) if (!ours && line.kind === "note") line.gmOnly = true;
  }
  return { passed, alarmed: came !== null };
}

export function* passTime(world: World, { party: id, minutes, safe }: PassTimeRequest): Procedure {
  const party = partyOf(world, id);
  const seconds = minutes === undefined ? TURN : minutes * MINUTE;
  world.uphold(whyTimeWaits(world, party, seconds));
  world.title = { key: "timePasses" };
  yield* elapse(world, party, seconds, safe);
}
