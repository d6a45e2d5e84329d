import type { Answering } from "../play/offers.ts";
import { flag, listOf, oneOf, shaped, text, whole, type Shape, type Test } from "../play/shapes.ts";
import type { World } from "../play/world.ts";
import { MOST_APPEARING } from "./appearing.ts";
import { encounter, takeUp, type EncounterRequest } from "./meeting.ts";
import { STANCES } from "./reaction.ts";

/** Feet. */
export const FARTHEST = 1000;

export interface EncounterRequests {
  encounter: EncounterRequest;
  /** Records that it has come to blows. The ids of the tokens and the Combat made for it begin with `stem`. */
  engage: { answers: Answering; stem: string; name: string; placed: number; number: number };
}

/** An event's whole text stands as its name. */
export const LONGEST_NAME = 2000;

const name: Test = (value) => typeof value === "string" && value.length <= LONGEST_NAME;
const answers = shaped({ card: text, line: whole(0, 100_000) });

export const ENCOUNTER_SHAPES: Record<keyof EncounterRequests, Shape> = {
  encounter: {
    "party?": text,
    "company?": listOf(text),
    name,
    "monster?": text,
    "tokens?": listOf(text),
    "number?": text,
    "distance?": whole(0, FARTHEST),
    "outdoors?": flag,
    "stance?": oneOf(STANCES),
    "speaker?": text,
    "modifier?": whole(-100, 100),
    "draws?": listOf(shaped({ table: text, formula: text, roll: Number.isFinite })),
    "answers?": answers,
  },
  engage: { answers, stem: text, name, placed: whole(0, MOST_APPEARING), number: whole(1, MOST_APPEARING) },
};

function engage(world: World, { answers, ...data }: EncounterRequests["engage"]): void {
  takeUp(world, answers);
  world.title = { key: "encounter" };
  world.note(data.placed < data.number ? "engagedSome" : "engaged", { data, gmOnly: true });
}

export const ENCOUNTER_RULES = { encounter, engage };
