import type { RollOptions } from "../../commands/requests.ts";
import { equal } from "../../core/changes.ts";
import type { RuleOptions } from "../../core/options.ts";
import { refusal, type Refusal } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import { spellPools } from "../../model/character/spell-slots.ts";
import { itemsOf } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { keyOf, listInMemory } from "../../model/schema/spellcasting.ts";
import type { Creature, World } from "../../state/draft.ts";
import { rollCasting } from "./casting-check.ts";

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

/** Minor magic is never expended (§19.9). */
function expend(spell: Spell, sheet: Sheet): void {
  if (spell.level === 0) return;
  // Spells that were typed onto the sheet, and never studied, are the list that a rest repeats.
  if (sheet.type === "character" && equal(sheet.lastMemorized, [])) sheet.lastMemorized = listInMemory(sheet);
  if (spell.memorized < 1) return;
  spell.memorized -= 1;
  if (sheet.type === "character") spell.spent = (spell.spent ?? 0) + 1;
}

export const MEMORIZED: CastingProcedure = {
  memorizes: true,
  whyNotReady: (_sheet, { memorized, name }) => (memorized > 0 ? null : refusal("notMemorized", { name })),
  // Its slot could be filled again at once.
  whyKept: ({ spent, name }) => (spent ? refusal("keptWhileSpent", { name }) : null),
  spoil: expend,
  regain(spell) {
    if (spell.level > 0) spell.memorized += 1;
    if (spell.spent) spell.spent -= 1;
  },
  // eslint-disable-next-line require-yield -- a memorized spell needs no dice
  *attempt(_world, caster, spell) {
    expend(spell, caster.sheet);
    return "success";
  },
  needsFocus: () => false,
};

/** A spellbook can hold spells that its owner is not yet of a level to cast. */
function whyTooHigh(sheet: Sheet, { name, level }: Spell): Refusal | null {
  const tiers = sheet.type === "character" ? spellPools(sheet).flatMap(({ slots }) => slots) : [];
  return tiers.length > 0 && tiers.every((tier) => tier.level < level) ? refusal("levelLocked", { name, level }) : null;
}

/** A second copy on the sheet is the same spell, and is lost with the first. */
function whyLapsed(sheet: Sheet, spell: Spell): Refusal | null {
  const lapsed = itemsOf(sheet, "spell").find((each) => each.lapse && keyOf(each) === keyOf(spell));
  return lapsed ? refusal(`lapse.${lapsed.lapse}`, { name: spell.name }) : null;
}

function lose(spell: Spell): void {
  if (spell.level > 0) spell.lapse ||= "lost";
}

/** Every spell on the sheet is known, and can be cast until a check fails. Minor magic needs no check. */
export const ROLLED: CastingProcedure = {
  memorizes: false,
  whyNotReady: (sheet, spell) => whyLapsed(sheet, spell) ?? whyTooHigh(sheet, spell),
  // Another could be learned in its place at once, or it could be learned afresh.
  whyKept: ({ lapse, name }) => (lapse ? refusal("keptWhileLost", { name }) : null),
  spoil: lose,
  regain(spell) {
    if (spell.lapse === "lost") spell.lapse = "";
  },
  *attempt(world, caster, spell, options) {
    if (spell.level === 0) return "success";
    const { success, natural } = yield* rollCasting(world, caster, spell, "casting", options);
    if (success) return natural === 20 ? "critical" : "success";

    const news = { who: caster.id, data: { name: spell.name }, secret: ["name"], tone: "bad" as const };
    if (natural === 1 && spell.list === "priest") {
      spell.lapse = "penance";
      world.note("owesPenance", { ...news, offers: [{ name: "liftPenance", data: { item: spell.id } }] });
      return "failure";
    }
    lose(spell);
    world.note("fizzles", news);
    return natural === 1 ? "mishap" : "failure";
  },
  needsFocus: ({ activity }) => activity.effect.sustained,
};

const PROCEDURES: Record<RuleOptions["casting"], CastingProcedure> = { memorized: MEMORIZED, rolled: ROLLED };

export function castingOf({ casting }: RuleOptions): CastingProcedure {
  return PROCEDURES[casting];
}

/** In memory, or known and not lost. */
export function readySpells(sheet: Sheet): Spell[] {
  return itemsOf(sheet, "spell").filter((spell) => !castingOf(sheet.options).whyNotReady(sheet, spell));
}

/** A rest frees the slots that were spent and gives back the spells that failed, whose names it returns. It does no penance. */
export function recoverSpells(sheet: Sheet): string[] {
  for (const spell of itemsOf(sheet, "spell")) spell.spent &&= 0;
  const lost = itemsOf(sheet, "spell").filter(({ lapse }) => lapse === "lost");
  for (const spell of lost) spell.lapse = "";
  return lost.map(({ name }) => name);
}
