import type { Requests } from "../commands/requests.ts";
import { rollKept } from "../core/advantage.ts";
import { total } from "../core/parts.ts";
import { refuse } from "../core/refusal.ts";
import { formulaOf, rollFormula, type Procedure } from "../core/roll.ts";
import { modifierPart } from "../model/character/ability-modifiers.ts";
import { hasCondition, hasTrait } from "../model/statistics/conditions.ts";
import { initiativeBonuses, orderingOf, type Ordering } from "../resolve/turn/order-of-play.ts";
import { fighters, isHiddenSide, sideOf, type Fighter } from "../state/combatants.ts";
import type { World } from "../state/draft.ts";
import { anyDieRolled, sidesInPlay, type Fight } from "../state/fight.ts";
import { isUndecided } from "./declare.ts";
import { intentsAsked } from "./intents.ts";

/** Who rolls for initiative. */
export interface Rolling {
  /** Whether the round waits for a die. */
  awaits(fight: Fight): boolean;
  roll(world: World, fight: Fight, request: Requests["initiative"]): Procedure;
  /** Rolls for those who have joined a round that is under way. */
  catchUp?(world: World, fight: Fight): Procedure;
}

/** The sides that roll this round. A lone side in a surprise round needs no die. */
export function rollingSides(fight: Fight): string[] {
  if (orderingOf(fight.rules).rollers !== "sides") return [];
  const sides = sidesInPlay(fight).filter((id) => fight.sides[id]?.surprise !== "caught");
  // Once a lone side has begun to act, a latecomer simply acts beside it.
  const unordered = fight.phase === "surprise" && (sides.length < 2 || (fight.group !== null && fight.count === null));
  return unordered ? [] : sides;
}

export function unrolledSides(fight: Fight): string[] {
  return rollingSides(fight).filter((id) => fight.sides[id]?.die === null);
}

function* setDie(world: World, fight: Fight, id: string, face?: number): Procedure {
  const side = sideOf(fight, id);
  const die =
    face === undefined
      ? yield* rollKept(orderingOf(fight.rules).faces, "low", [])
      : { faces: [], kept: face, edge: null, circumstances: [] };
  side.die = die.kept;
  world.lines.push({
    kind: "side",
    side: id,
    name: side.name,
    die,
    modifiers: [],
    hidden: isHiddenSide(world, fight, id),
  });
}

/** Whether the table is still waiting to hear from this combatant. */
export function hasYetToDeclare({ options }: World, { member, creature }: Fighter): boolean {
  if (intentsAsked(options).length === 0) return isUndecided(creature, member);
  return !member.turn.intent && !member.turn.declaration && !hasTrait(creature.sheet, "noActions");
}

/** A player rolls for a side of their own, once all on it have spoken. */
function sidesForPlayer(world: World, fight: Fight, sides: string[]): string[] {
  const { sender } = world.table;
  const all = fighters(world);
  const own = sides.filter((side) => all.some(({ member }) => member.side === side && sender.owns(member.creature)));
  if (own.length === 0) refuse("notYourSide");
  const waiting = (fighter: Fighter): boolean =>
    own.includes(fighter.member.side) && !fighter.creature.hidden && hasYetToDeclare(world, fighter);
  // Once any die has fallen they can no longer declare, so there is nothing to wait for.
  if (fight.phase === "declare" && !anyDieRolled(fight) && all.some(waiting))
    refuse(intentsAsked(world.options).length > 0 ? "alliesUndecided" : "castersUndecided");
  return own;
}

export const BY_SIDE: Rolling = {
  awaits: (fight) => unrolledSides(fight).length > 0,

  *roll(world, fight, { who, sides: named, faces, face }) {
    const typed = Object.entries(faces ?? {});
    for (const id of [...(named ?? []), ...typed.map(([side]) => side)]) sideOf(fight, id);
    if (face !== undefined) refuse("sidesRoll");
    const sides = named ?? who?.flatMap((id) => world.member(id)?.side ?? []);

    // Physical rolls stand alone, unless sides to roll are named with them.
    let rolling = unrolledSides(fight).filter(
      (id) => (sides ? sides.includes(id) : !faces) && faces?.[id] === undefined,
    );
    const standing = typed.filter(([id]) => rollingSides(fight).includes(id));
    if (rolling.length + standing.length === 0) refuse("alreadyRolled");
    if (!world.table.sender.isGM) rolling = sidesForPlayer(world, fight, rolling);

    for (const [id, each] of standing) yield* setDie(world, fight, id, each);
    for (const id of rolling) yield* setDie(world, fight, id);
    if (fight.group) orderingOf(fight.rules).settle?.(fight);
  },

  *catchUp(world, fight) {
    for (const id of unrolledSides(fight)) yield* setDie(world, fight, id);
  },
};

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

const PROCEDURES: Record<Ordering["rollers"], Rolling> = { sides: BY_SIDE, combatants: BY_COMBATANT };

export function rollingOf({ rules }: Fight): Rolling {
  return PROCEDURES[orderingOf(rules).rollers];
}
