import { part } from "../../core/parts.ts";
import { rollUnder } from "../../resolve/checks/rolls.ts";
import type { Opposing } from "./procedure.ts";

/** A printed resistance is the one against a caster of this level. */
const PRINTED_FOR = 11;

export const BY_LEVEL: Opposing = {
  lowersResistance: false,
  resistanceShift: (casterLevel) => [part("casterLevel", 5 * (PRINTED_FOR - casterLevel))],
  dispels: (world, caster, lead) =>
    rollUnder(world, caster, { kind: "dispel" }, 100, [part("base", 50), part("level", lead * (lead > 0 ? 5 : 2))]),
};
