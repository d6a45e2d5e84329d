import { part, total } from "../../core/parts.ts";
import { markSecrets } from "../../model/inventory/unidentified.ts";
import { modifiersTo, pace } from "../../model/statistics/conditions.ts";
import { ownPart } from "../../resolve/turn/speed.ts";
import { END_OF_ROUND, SITUATIONS } from "../../state/fight.ts";
import type { Ordering } from "./procedure.ts";

/** §6.1: a d10 for each side, plus each combatant's own modifier. */
export const SIDES: Ordering = {
  rollers: "sides",
  faces: 10,
  declares: true,
  weighsSpeed: true,

  initiativeOf(_world, sheet, member) {
    const speed = pace(sheet);
    const { parts } = total([
      part("hasted", speed > 1 ? -2 : 0),
      part("slowed", speed < 1 ? 2 : 0),
      part("setForCharge", member.readied?.set ? -2 : 0),
      ...markSecrets(sheet, modifiersTo(sheet, "initiative")),
    ]);
    return { effects: parts, own: ownPart(sheet, member.turn), correction: 0 };
  },

  countOf(fight, member, { effects, own, correction }) {
    const side = fight.sides[member.side];
    if (!side || side.die === null) return null;
    const situations = side.situations.map((situation) => part(situation, SITUATIONS[situation]));
    const { value, parts } = total([...situations, ...effects, own, part("correction", correction)]);
    return { value: own.value === END_OF_ROUND ? END_OF_ROUND : side.die + value, die: side.die, parts };
  },
};
