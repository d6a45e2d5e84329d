import { rollKept } from "../../core/advantage.ts";
import { part, total } from "../../core/parts.ts";
import type { Opposing } from "../../magic/opposing/procedure.ts";

const EVEN_CHANCE = 11;

export const FLAT: Opposing = {
  lowersResistance: true,
  resistanceShift: () => [],
  /** 11 or more, shifted by the difference in levels. A 20 always works, and a 1 never. */
  *dispels(world, { id: who }, lead) {
    const die = yield* rollKept(20, "high", []);
    const needed = total([part("base", EVEN_CHANCE), part("level", 0 - lead)]);
    const success = die.kept === 20 || (die.kept > 1 && die.kept >= needed.value);
    const test = { kind: "dispel" } as const;
    world.lines.push({ kind: "test", who, test, die, bonus: total([]), needed, under: false, success });
    return success;
  },
};
