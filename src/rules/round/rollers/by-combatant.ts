import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { formulaOf, rollFormula } from "../../core/roll.ts";
import { modifierPart } from "../../model/character/ability-modifiers.ts";
import { hasCondition } from "../../model/statistics/conditions.ts";
import type { Fight } from "../../state/fight.ts";
import { initiativeBonuses } from "../order/bonuses.ts";
import { orderingOf } from "../order/lookup.ts";
import { fighters, type Fighter } from "../roster.ts";
import type { Rolling } from "./procedure.ts";

/** Combatants roll once in a fight, after any surprise. */
export function takesOwnRolls({ rules, phase, order }: Fight): boolean {
  return orderingOf(rules).rollers === "combatants" && phase === "declare" && !order;
}

const isDead = ({ creature }: Fighter): boolean => hasCondition(creature.sheet, "dead");

export const BY_COMBATANT: Rolling = {
  awaits: (fight) => takesOwnRolls(fight) && Object.values(fight.members).some(({ roll }) => !roll),

  *roll(world, fight, { who, sides, faces, face }) {
    if (faces) refuse("combatantsRoll");
    if (face !== undefined && !who) refuse("badRequest", { field: "who" });
    const rolling = fighters(world).filter(
      ({ member: { creature, side, roll } }) =>
        (!roll || face !== undefined) &&
        world.table.sender.owns(creature) &&
        (who?.includes(creature) ?? sides?.includes(side) ?? true),
    );
    if (rolling.length === 0 || !takesOwnRolls(fight)) refuse("alreadyRolled");

    // The dead take a seat, in case they are raised, but no die.
    for (const { member } of fighters(world).filter(isDead)) member.roll = { die: 0, parts: [] };
    for (const { member, creature } of rolling.filter((fighter) => !isDead(fighter))) {
      const dice = face === undefined ? [yield* rollFormula(formulaOf(`1d${orderingOf(fight.rules).faces}`))] : [];
      const die = face ?? dice[0]?.value ?? 0;
      const { value, parts } = total([modifierPart(creature.sheet, "dex"), ...initiativeBonuses(creature.sheet)]);
      member.roll = { die, parts };
      const sum = { value: die + value, dice, parts };
      world.note(face === undefined ? "initiative" : "initiativeTyped", { who: creature.id, data: { die }, sum });
    }
  },
};
