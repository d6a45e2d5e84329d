import { netEdge } from "../../core/advantage.ts";
import { total } from "../../core/parts.ts";
import { rollDice } from "../../core/roll.ts";
import { ratingOf } from "../../morale/nerve.ts";
import type { MoraleProcedure } from "../../morale/procedure.ts";
import { knownModifiers } from "./morale-modifiers.ts";

/** Each creature holds on 2d10 at or under its rating. */
export const BY_RATING: MoraleProcedure = {
  setbacks: ["firstLoss", "half", "leader"],
  modifiers: knownModifiers,
  spokesman: () => undefined,
  *holds(world, creature, parts, circumstances = []) {
    const edge = netEdge(circumstances);
    const faces: number[] = [];
    while (faces.length < (edge ? 2 : 1)) faces.push((yield* rollDice(2, 10)).reduce((a, b) => a + b));
    const kept = edge === "disadvantage" ? Math.max(...faces) : Math.min(...faces);
    const needed = total([...ratingOf(world, creature), ...parts]);
    const success = kept <= needed.value;
    world.lines.push({
      kind: "test",
      who: creature.id,
      test: { kind: "morale" },
      die: { faces, kept, edge, circumstances },
      bonus: total([]),
      needed,
      under: true,
      success,
    });
    return success;
  },
};
