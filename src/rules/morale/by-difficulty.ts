import { checkAgainst, DIFFICULTIES } from "../resolve/checks/against.ts";
import { strongest } from "../resolve/checks/morale-losses.ts";
import { ratingOf } from "./nerve.ts";
import type { MoraleProcedure } from "./procedure.ts";

/** This many left to roll make a large group. */
const LARGE_GROUP = 4;

/** A Wisdom check at half strength. */
export const BY_DIFFICULTY: MoraleProcedure = {
  dc: DIFFICULTIES.hard,
  setbacks: ["half"],
  modifiers: () => [],
  spokesman: ({ leader }, wavering) =>
    wavering.length < LARGE_GROUP ? undefined : (wavering.find(({ id }) => id === leader) ?? strongest(wavering)),
  *holds(world, creature, parts, circumstances) {
    const loyalty = ratingOf(world, creature).filter(({ label }) => label !== "base");
    const options = { test: { kind: "morale" } as const, parts: [...loyalty, ...parts], circumstances };
    return (yield* checkAgainst(world, creature, "wis", DIFFICULTIES.hard, options)).success;
  },
};
