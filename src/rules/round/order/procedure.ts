import type { Part } from "../../core/parts.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { World } from "../../state/draft.ts";
import type { Fight, Initiative, Member } from "../../state/fight.ts";

/** A place in the round. Whatever the procedure, the lowest value acts first and equal values are simultaneous. */
export interface Count {
  value: number;
  /** 0 for one that has a place without a roll. */
  die: number;
  /** All that is added to the die. */
  parts: Part[];
}

/** A procedure for initiative. */
export interface Ordering {
  /** Who rolls, and what. */
  rollers: "sides" | "combatants";
  faces: number;
  /** Spells are declared before the dice. Otherwise a spell is an action like any other. */
  declares: boolean;
  /** A blow that is declared against a caster comes before the spell, whatever the dice. */
  disrupts?: boolean;
  /** Weapon speeds and the sides' situations count, so that taking up something slower postpones a turn. */
  weighsSpeed: boolean;
  /** Fixed when the dice fall, so that being hasted mid-round changes only the next one. */
  initiativeOf(world: World, sheet: Sheet, member: Member): Initiative;
  /** Settles what depends on the others, when dice have fallen or changed or someone has joined. */
  settle?(fight: Fight): void;
  countOf(fight: Fight, member: Member, initiative: Initiative): Count | null;
  /** The GM's word on a count, where a correction added to it will not do. */
  moveTo?(fight: Fight, member: Member, count: number): void;
  /** Called as a turn is ended. True if it is only put off, having more to give later in the round. */
  putsOff?(world: World, sheet: Sheet, member: Member): boolean;
}
