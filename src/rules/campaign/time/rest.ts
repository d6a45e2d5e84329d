import { clamp } from "../../core/numbers.ts";
import { refuse } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import { DAY, HOUR, MINUTE } from "../../core/time.ts";
import type { Character } from "../../model/schema/actor.ts";
import type { Party } from "../../model/schema/party.ts";
import { casterOf } from "../../model/spells/access.ts";
import { Allotment } from "../../model/spells/allotment.ts";
import { inMemory, withoutSpent } from "../../model/spells/spent.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import { castingOf, recoverSpells } from "../../resolve/casting/casting-methods.ts";
import { isGone } from "../../resolve/damage/ailments.ts";
import type { Creature, World } from "../../state/draft.ts";
import { endEffects } from "../../state/effects.ts";
import { takeOffer } from "../../state/offers.ts";
import { partyOf } from "../../state/party.ts";
import { endZone } from "../../state/zone.ts";
import { memorize, type MemorizeRequest } from "../memorization/memorize.ts";
import { copiesOf, studyMinutes, tally } from "../memorization/study.ts";
import { renewPowers } from "./daily-powers.ts";
import { eat } from "./meals.ts";
import { elapse, membersOf, whyTimeWaits } from "./pass-time.ts";
import { restingOf, type RestKind } from "./rest-methods.ts";

export interface RestRequest {
  party: string;
  kind?: RestKind;
  /** How many nights or days; 0 for study alone. */
  count?: number;
  /** Makes no wandering checks. */
  safe?: boolean;
  /** Meals are provided, so no rations are eaten. */
  board?: boolean;
  /** A fight broke the sleep. */
  disturbed?: boolean;
  /** Left out, every caster repeats their last list. */
  studies?: MemorizeRequest[];
  /** The card of the interrupted rest that this one takes up, and the seconds of it that still count. */
  card?: string;
  slept?: number;
}

const NIGHT = 8 * HOUR;

/** Those who eat and sleep. */
export function sleepersOf(world: World, party: Party): Creature[] {
  return membersOf(world, party).filter(({ sheet }) => !isGone(sheet) && !hasTrait(sheet, "inert"));
}

function resume(world: World, card: string): void {
  const lines = world.table.card(card)?.report.lines ?? [];
  const line = lines.findIndex((each) => each.kind === "note" && each.key === "restBroken");
  takeOffer(world, { card, line }, "alreadyResumed");
  world.parent = card;
}

/** The players see only that less time has passed. */
function breakOff(world: World, remainder: RestRequest): void {
  const data = { request: JSON.stringify({ ...remainder, card: undefined, override: undefined }) };
  const fragile = restingOf(world.options).fragile && remainder.count !== 0;
  const offers = ["resumeRest", ...(fragile ? ["resumeAfterFight"] : [])].map((name) => ({ name, data }));
  world.note("restBroken", { gmOnly: true, offers });
}

/** Nobody sustains a spell, or keeps a focus, in their sleep. */
function letGo(world: World, sleepers: Creature[]): void {
  const sleeps = (id: string): boolean => sleepers.some(({ actor }) => actor === world.table.figure(id)?.actor);
  for (const [id, { source, caster }] of Object.entries(world.zones))
    if (source.activity.effect.sustained && sleeps(caster)) endZone(world, id);
  for (const creature of world.opened())
    endEffects(world, creature, ({ system }) => system.sustained && sleeps(system.source));
}

/** Returns those who may get their spells back. */
function* wake(world: World, party: Party, days: number, request: RestRequest): Procedure<Creature[]> {
  const { kind = "nights", board, disturbed = false } = request;
  const creatures = sleepersOf(world, party);
  const sleepers = board ? creatures.map((creature) => ({ creature, fed: days })) : eat(world, party, creatures, days);
  const rested: Creature[] = [];
  for (const sleeper of sleepers) {
    const outcome = restingOf(world.options).recover(world, sleeper, { kind, disturbed });
    if (!(typeof outcome === "boolean" ? outcome : yield* outcome)) continue;
    const { creature } = sleeper;
    const powers = renewPowers(creature.sheet).join(", ");
    if (powers) world.note("regainsPowers", { who: creature.id, data: { powers }, secret: ["powers"] });
    const spells = recoverSpells(creature.sheet).join(", ");
    if (spells) world.note("regainsSpells", { who: creature.id, data: { spells }, secret: ["spells"] });
    rested.push(creature);
  }
  return rested;
}

/** Casters study side by side, so the slowest sets the time. `alarmed`: monsters came as the sleep ended. */
function* study(world: World, party: Party, casters: Creature[], request: RestRequest, alarmed: boolean): Procedure {
  const studies = beginStudies(world, casters, request.studies);
  const longest = Math.max(0, ...studies.map(({ seconds }) => seconds));
  const { passed } = longest > 0 && !alarmed ? yield* elapse(world, party, longest, request.safe) : { passed: 0 };
  for (const each of studies) if (each.seconds <= passed) memorize(world, each.request);
  const unfinished = studies.filter(({ seconds }) => seconds > passed).map((each) => each.request);
  if (unfinished.length > 0) breakOff(world, { party: party.id, count: 0, safe: request.safe, studies: unfinished });
}

export function* rest(world: World, request: RestRequest): Procedure {
  const { kind = "nights", count = 1, slept = 0, safe, card } = request;
  const party = partyOf(world, request.party);
  if (card !== undefined) resume(world, card);
  // Nights are a day apart, and the rest ends on the last morning.
  const first = kind === "nights" ? NIGHT : DAY;
  const seconds = count === 0 ? 0 : Math.max(first + (count - 1) * DAY - slept, 1);
  if (sleepersOf(world, party).length === 0) refuse("nobodyToRest");
  world.uphold(whyTimeWaits(world, party, seconds || NIGHT));

  if (count === 0) yield* study(world, party, sleepersOf(world, party), request, false);
  else {
    const { passed, alarmed } = yield* elapse(world, party, seconds, safe);
    letGo(world, sleepersOf(world, party));
    const done = clamp(Math.floor((slept + passed - first) / DAY) + 1, 0, count);
    const rested = done > 0 ? yield* wake(world, party, done, request) : [];
    if (done === count) yield* study(world, party, rested, request, alarmed);
    else {
      const disturbed = done === 0 && request.disturbed;
      breakOff(world, { ...request, count: count - done, slept: slept + passed - done * DAY, disturbed });
    }
  }
  world.title = { key: "rest" };
}

export interface Study {
  request: MemorizeRequest;
  seconds: number;
}

/** One caster who cannot study is no reason for the others to lose their rest, so the card says so and goes on. */
function sitDown(world: World, character: Character, request: MemorizeRequest): Study | null {
  const { who, spells, additions } = request;
  const copies = copiesOf(character, spells, additions);
  if (hasTrait(character, "noActions")) world.note("cannotStudy", { who, tone: "bad" });
  else if (!copies || new Allotment(casterOf(character), copies).misfits.length > 0)
    world.note("listDoesNotFit", { who, tone: "bad" });
  else {
    const open = withoutSpent(character, copies);
    if (open.length < copies.length) world.note("slotsStillSpent", { who });
    const seconds = studyMinutes(inMemory(character), open) * MINUTE;
    return { request: { ...request, spells: tally(open) }, seconds };
  }
  return null;
}

/** What each caster is to memorize. With nothing `asked`, everyone repeats their last list. */
export function beginStudies(world: World, creatures: Creature[], asked?: MemorizeRequest[]): Study[] {
  if (!castingOf(world.options).memorizes) return [];
  return creatures.flatMap(({ id: who, actor, sheet }) => {
    if (sheet.type !== "character") return [];
    const chosen = asked
      ? asked.find((each) => world.find(each.who)?.actor === actor)
      : { spells: sheet.lastMemorized };
    const listless = !chosen?.spells.length && sheet.lastMemorized.length === 0;
    if (listless && casterOf(sheet).pools.some(({ slots }) => slots.length > 0)) world.note("noLastList", { who });
    return chosen?.spells.length ? (sitDown(world, sheet, { ...chosen, who }) ?? []) : [];
  });
}
