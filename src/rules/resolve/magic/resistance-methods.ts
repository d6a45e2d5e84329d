import { rollKept } from "../../core/advantage.ts";
import type { RuleOptions } from "../../core/options.ts";
import { part, total, type Part } from "../../core/parts.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Creature, World } from "../../state/draft.ts";
import { rollUnder } from "../checks/rolls.ts";

/** How a caster's level tells against magic resistance and against another's spell. */
export interface Opposing {
  /** A creature can let a friend's magic through. */
  lowersResistance: boolean;
  /** Added to the creature's own percentage. */
  resistanceShift(casterLevel: number): Part[];
  /** `lead` is the dispeller's level less that of the magic. */
  dispels(world: World, caster: Creature, lead: number): Procedure<boolean>;
}

/** A printed resistance is the one against a caster of this level. */
const PRINTED_FOR = 11;

export const BY_LEVEL: Opposing = {
  lowersResistance: false,
  resistanceShift: (casterLevel) => [part("casterLevel", 5 * (PRINTED_FOR - casterLevel))],
  dispels: (world, caster, lead) =>
    rollUnder(world, caster, { kind: "dispel" }, 100, [part("base", 50), part("level", lead * (lead > 0 ? 5 : 2))]),
};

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

const PROCEDURES: Record<RuleOptions["magicResistance"], Opposing> = { flat: FLAT, byLevel: BY_LEVEL };

export function opposingOf({ magicResistance }: RuleOptions): Opposing {
  return PROCEDURES[magicResistance];
}
