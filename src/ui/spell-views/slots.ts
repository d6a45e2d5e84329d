import { refusalText } from "../../commands/result.ts";
import { lockedLevels, type LockedLevel } from "../../rules/campaign/memorization/locked.ts";
import type { Total } from "../../rules/core/parts.ts";
import type { SpellPool } from "../../rules/model/character/spell-slots.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { keyOf } from "../../rules/model/schema/spellcasting.ts";
import type { Slot } from "../../rules/model/spells/allotment.ts";
import { say, terms } from "../common/format.ts";
import type { MemorizePlan } from "./plan.ts";
import { levelName } from "./spell.ts";

const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const listed = (words: string[]): string => words.map(titled).join(", ");

/** "4 base + 1 specialist + 2 Intelligence". The first part is the class table's. */
function sourcesOf({ parts: [first, ...rest] }: Total): string {
  return say("Memory.base", { count: first?.value ?? 0 }) + terms(rest);
}

function slotView({ pool, level, bound, spell }: Slot, spent: Spell[]): object {
  const only = bound ? say("Memory.schoolOnly", { school: titled(pool.school) }) : "";
  if (!spell) return { bound, label: only || say("Memory.emptySlot") };
  if (spent.includes(spell)) return { bound, label: say("Memory.spentSlot", { name: spell.name }) };
  return {
    bound,
    key: keyOf(spell),
    label: spell.name,
    img: spell.img,
    note: spell.level < level ? levelName(spell.list, spell.level) : "",
    tip: only,
  };
}

function lockedView({ list }: SpellPool, { level, opensAt, bonus }: LockedLevel): object {
  const ability = say(`Ability.${list === "wizard" ? "int" : "wis"}`);
  return {
    title: levelName(list, level),
    reason: opensAt === null ? say("Memory.needsHigher", { ability }) : say("Memory.opensAt", { level: opensAt }),
    bonus: bonus > 0 ? say("Memory.bonusWaits", { bonus, ability }) : "",
  };
}

function limits({ opposed, spheres }: SpellPool): string[] {
  const lines = { opposed, majorSpheres: spheres?.major ?? [], minorSpheres: spheres?.minor ?? [] };
  return Object.entries(lines).flatMap(([key, words]) =>
    words.length > 0 ? say(`Memory.${key}`, { names: listed(words) }) : [],
  );
}

/** One class's slots, level by level, each with where its number comes from. */
export function poolView({ today, spent, character }: MemorizePlan, pool: SpellPool): object {
  const row = (level: number, sources: string): object => {
    const slots = today.slots.filter((slot) => slot.pool === pool && slot.level === level);
    const filled = slots.filter(({ spell }) => spell).length;
    return {
      title: levelName(pool.list, level),
      sources,
      used: say("Memory.used", { filled, slots: slots.length }),
      full: filled === slots.length,
      slots: slots.map((slot) => slotView(slot, spent)),
    };
  };
  return {
    title: pool.className,
    casterLevel: say("Memory.casterLevel", { level: pool.casterLevel }),
    limits: limits(pool),
    levels: [
      ...pool.slots.map(({ level, total }) => row(level, sourcesOf(total))),
      ...(pool.minor > 0 ? [row(0, say("Memory.atWill"))] : []),
    ],
    locked: lockedLevels(character, pool).map((locked) => lockedView(pool, locked)),
  };
}

/** Left over from a loadout that no longer fits, or put in memory by hand. */
export function misfitViews({ allotment }: MemorizePlan): object[] {
  return allotment.misfits.map(({ spell, refusal }) => ({
    key: keyOf(spell),
    label: spell.name,
    img: spell.img,
    tip: refusalText(refusal),
  }));
}
