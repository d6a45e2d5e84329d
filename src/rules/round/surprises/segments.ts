import { abilityReading } from "../../character/abilities/lookup.ts";
import { rollKept } from "../../core/advantage.ts";
import { SURPRISE_FACTORS, type Awareness } from "../awareness.ts";
import type { Surprise } from "./procedure.ts";

const SURPRISED_ON: Record<Awareness, number> = { aware: 0, advantage: 1, normal: 2, disadvantage: 3, ambushed: 3 };

/** The circumstances are reckoned for a d10. */
const weigh = (factor: number): number => Math.sign(factor) * Math.ceil(Math.abs(factor) / 2);

/** A d6 for each side. One that is surprised loses as many segments as its die shows. */
export const SEGMENTS: Surprise = {
  weigh,

  /** Modifiers shift the chance and not the die, which also counts the segments. */
  *roll(_world, _sheets, { awareness, factors = [], modifier = 0 }) {
    const shift = [...new Set(factors)].reduce((sum, factor) => sum + weigh(SURPRISE_FACTORS[factor]), modifier);
    const chance = Math.min(Math.max(SURPRISED_ON[awareness] - shift, 0), 6);
    const die = yield* rollKept(6, "high", []);
    return { die, modifiers: [], chance, lost: die.kept <= chance ? die.kept : 0 };
  },

  // It is no condition, since being surprised gives an attacker no bonus and takes away no Dexterity.
  catchOut(world, fight, { member, creature: { id: who, sheet } }, lost) {
    const reaction = sheet.type === "character" ? abilityReading(sheet).quickness(sheet) : 0;
    member.segments = Math.max(lost - reaction, 0);
    if (reaction !== 0) world.note("ownSegments", { who, data: { segments: member.segments, lost } });
    if (member.segments > 0) fight.segment ??= 1;
    return member.segments > 0;
  },
};
