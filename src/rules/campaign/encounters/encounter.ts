import type { Requests } from "../../commands/requests.ts";
import { clamp } from "../../core/numbers.ts";
import { formulaOf, rollFormula, type Procedure } from "../../core/roll.ts";
import { distanceFeet, FEET_PER_SQUARE } from "../../core/space.ts";
import type { Creature, World } from "../../state/draft.ts";
import { takeOffer, type Answering } from "../../state/offers.ts";
import { companions, partyOf } from "../../state/party.ts";
import type { Offer } from "../../state/report.ts";
import { MOST_APPEARING } from "./number-appearing.ts";
import { bestSpeaker, rollReaction, type Stance } from "./reaction.ts";

export interface EncounterRequest {
  /** The party's UUID. */
  party?: string;
  /** The adventurers, where there is no party. */
  company?: string[];
  /** What is met. */
  name: string;
  /** An actor's UUID, in the world or in a pack. */
  monster?: string;
  /** Tokens that are on the map already, in place of `monster` and `number`. */
  tokens?: string[];
  /** Dice or a number. With neither this nor `tokens`, it is an event and nothing is rolled. */
  number?: string;
  /** In feet. Left out, it is rolled. */
  distance?: number;
  outdoors?: boolean;
  stance?: Stance;
  /** Blank for nobody. Left out, it is the adventurer with the best Charisma. */
  speaker?: string;
  /** In the party's favor. */
  modifier?: number;
  /** The table rolls that led here. */
  draws?: { table: string; formula: string; roll: number }[];
  answers?: Answering;
}

/** An encounter as rolled, which its buttons carry. */
export type Meeting = Required<Pick<EncounterRequest, "party" | "name" | "monster" | "tokens" | "stance" | "speaker">> &
  Record<"number" | "distance", number>;

/** Dice of ten feet. */
const DISTANCE_DICE = { dungeon: "2d6", outdoors: "4d6" };

/** What follows from a card is undone with it. */
export function takeUp(world: World, answers: Answering): void {
  takeOffer(world, answers, "encounterTaken");
  world.parent = answers.card;
}

function* rollNumber(world: World, name: string, formula: string): Procedure<number> {
  const rolled = yield* rollFormula(formulaOf(formula));
  const value = clamp(rolled.value, 1, MOST_APPEARING);
  const sum = { value, dice: rolled.faces.length > 0 ? [rolled] : [], parts: [] };
  world.note(value < rolled.value ? "appearingCapped" : "appearing", { data: { name }, sum, gmOnly: true });
  return value;
}

function nearest(party: Creature[], foes: Creature[]): number | undefined {
  const gaps = party.flatMap(({ place: from }) =>
    foes.flatMap(({ place: to }) =>
      from && to?.scene === from.scene ? distanceFeet(to.grid, from.space, to.space) : [],
    ),
  );
  return gaps.length > 0
    ? Math.round(gaps.reduce((a, b) => Math.min(a, b)) / FEET_PER_SQUARE) * FEET_PER_SQUARE
    : undefined;
}

function* rollDistance(world: World, known: number | undefined, outdoors = false): Procedure<number> {
  if (known !== undefined) {
    world.note("distanceSet", { sum: { value: known, dice: [], parts: [] }, gmOnly: true });
    return known;
  }
  const rolled = yield* rollFormula(formulaOf(DISTANCE_DICE[outdoors ? "outdoors" : "dungeon"]));
  const value = rolled.value * 10;
  world.note("distanceRolled", { sum: { value, dice: [rolled], parts: [] }, gmOnly: true });
  return value;
}

/** How many, how far and in what mood, all for the GM alone, so that the party can still talk or run. */
export function* encounter(world: World, request: EncounterRequest): Procedure {
  const { party = "", name, monster = "", stance = "indifferent", modifier = 0, draws = [], answers } = request;
  world.title = { key: "encounter" };
  if (answers) takeUp(world, answers);
  const members = party
    ? companions(world, partyOf(world, party))
    : (request.company ?? []).map((id) => ({ role: "adventurer", creature: world.creature(id) }));
  const foes = [...new Set(request.tokens)].map((id) => world.creature(id));
  const adventurers = members.flatMap(({ role, creature }) => (role === "adventurer" ? creature : []));
  const named = request.speaker ? world.creature(request.speaker) : undefined;
  const speaker = request.speaker === undefined ? bestSpeaker(adventurers) : named;

  for (const draw of draws) world.note("tableRoll", { data: { ...draw }, gmOnly: true });
  const formula = foes.length > 0 ? String(foes.length) : request.number;
  if (!formula) {
    world.note("event", { data: { name }, gmOnly: true });
    return;
  }
  const number = yield* rollNumber(world, name, formula);
  const measured = nearest(
    members.map(({ creature }) => creature),
    foes,
  );
  const distance = yield* rollDistance(world, measured ?? request.distance, request.outdoors);
  const reaction = yield* rollReaction(world, stance, speaker, modifier);

  const tokens = foes.map(({ id }) => id);
  const data: Meeting = { party, name, monster, tokens, number, distance, stance, speaker: speaker?.id ?? "" };
  const offers: Offer[] = [...(monster || foes[0] ? [{ name: "fight", data }] : []), { name: "parley", data }];
  const tone = reaction === "hostile" ? "bad" : reaction === "friendly" ? "good" : undefined;
  world.note(`reaction.${reaction}`, { tone, offers, gmOnly: true });
}

export function engage(world: World, { answers, ...data }: Requests["engage"]): void {
  takeUp(world, answers);
  world.title = { key: "encounter" };
  world.note(data.placed < data.number ? "engagedSome" : "engaged", { data, gmOnly: true });
}
