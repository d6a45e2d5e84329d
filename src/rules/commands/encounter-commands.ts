import { encounter, engage, type EncounterRequest } from "../campaign/encounters/encounter.ts";
import { MOST_APPEARING } from "../campaign/encounters/number-appearing.ts";
import { STANCES } from "../campaign/encounters/reaction.ts";
import { flag, line, listOf, modifier, oneOf, shaped, text, textUpTo, whole } from "../core/schemas.ts";
import type { Answering } from "../state/offers.ts";
import type { Commands } from "./registry.ts";

/** Feet. */
export const FARTHEST = 1000;

export interface EncounterRequests {
  encounter: EncounterRequest;
  /** Records that it has come to blows. The ids of the tokens and the Combat made for it begin with `stem`. */
  engage: { answers: Answering; stem: string; name: string; placed: number; number: number };
}

/** An event's whole text stands as its name. */
export const LONGEST_NAME = 2000;

const name = textUpTo(LONGEST_NAME);
const answers = shaped({ card: text, line });

export const ENCOUNTER_COMMANDS: Commands<EncounterRequests> = {
  encounter: {
    rule: encounter,
    gmOnly: true,
    shape: {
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
      "modifier?": modifier,
      "draws?": listOf(shaped({ table: text, formula: text, roll: Number.isFinite })),
      "answers?": answers,
    },
  },
  engage: {
    rule: engage,
    gmOnly: true,
    shape: { answers, stem: text, name, placed: whole(0, MOST_APPEARING), number: whole(1, MOST_APPEARING) },
  },
};
