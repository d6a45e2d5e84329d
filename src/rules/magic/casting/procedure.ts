import type { RollOptions } from "../../commands/requests.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import type { Creature, World } from "../../state/draft.ts";

export type Attempt = "success" | "critical" | "failure" | "mishap";

/** How a caster comes to have a spell ready, and what casting it costs. */
export interface CastingProcedure {
  /** Spells are chosen afresh each day, and not known once and for all. */
  memorizes: boolean;
  whyNotReady(sheet: Sheet, spell: Spell): Refusal | null;
  /** Why a player may not strike a spell off the sheet. */
  whyKept?(spell: Spell): Refusal | null;
  /** What is left of a spell that was interrupted or miscast. */
  spoil(spell: Spell, sheet: Sheet): void;
  /** The reverse, when the GM takes the interruption back. */
  regain(spell: Spell): void;
  attempt(world: World, caster: Creature, spell: Spell, options: RollOptions): Procedure<Attempt>;
  /** Whether a spell is kept up by checks, where it would otherwise take its caster's action. */
  needsFocus(spell: Spell): boolean;
}
