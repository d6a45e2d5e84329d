import { refusal, type Refusal } from "../../core/refusal.ts";
import type { Learning } from "../character/ability-methods.ts";
import { isOpposed } from "../character/schools.ts";
import { learning, spellPools, type SpellPool } from "../character/spell-slots.ts";
import { itemsOf } from "../inventory/equipment.ts";
import type { ActorData, Character } from "../schema/actor.ts";
import type { Spell } from "../schema/items.ts";
import { areTwins, keyOf } from "../schema/spellcasting.ts";

/** Minor access to a sphere stops at this spell level. */
const MINOR_ACCESS = 3;

interface Spheres {
  major: readonly string[];
  minor: readonly string[];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** "Elemental" takes in "Elemental (Fire)", but "Elemental (Air)" does not. Null spheres, or a blank one, limit nothing. */
function isInSpheres(spell: { sphere: string; level: number }, spheres: Spheres | null): boolean {
  const words = wordsOf(spell.sphere);
  if (!spheres || words.length === 0) return true;
  const open = spell.level <= MINOR_ACCESS ? [...spheres.major, ...spheres.minor] : spheres.major;
  return open.map(wordsOf).some((sphere) => sphere.length > 0 && sphere.every((word) => words.includes(word)));
}

/** What the rules of memory read from a character, worked out once. */
export interface Caster {
  pools: SpellPool[];
  /** Every wizard spell on the sheet, but for cantrips. */
  book: Spell[];
  learning: Learning;
}

export function casterOf(character: Character): Caster {
  const book = itemsOf(character, "spell").filter(({ list, level }) => list === "wizard" && level > 0);
  return { pools: spellPools(character), book, learning: learning(character) };
}

/** The list that a spell written from nothing starts on. */
export function usualList(actorData: ActorData | null): Spell["list"] {
  const lists = actorData
    ? [...itemsOf(actorData, "class").map(({ casting }) => casting), ...itemsOf(actorData, "spell")]
    : [];
  return lists.map(({ list }) => list).find((list) => list !== "") ?? "wizard";
}

/** Knowing a spell gives its reversed form too. */
export function isInBook({ book }: Caster, spell: Spell): boolean {
  return book.some((known) => keyOf(known) === keyOf(spell) || areTwins(known, spell));
}

/** Why one class may not use a spell, however many slots it has free. Schools and spheres do not bind minor magic. */
export function whyBarred(pool: SpellPool, spell: Spell): Refusal | null {
  const { name, level, list } = spell;
  if (list !== pool.list) return refusal("notYourList", { name });
  if (level === 0) return pool.minor > 0 ? null : refusal("noMinorMagic", { name });
  if (list === "priest" && !isInSpheres(spell, pool.spheres)) return refusal("outsideSpheres", { name });
  if (list === "wizard" && isOpposed(spell, pool.opposed)) return refusal("opposedSchool", { name });
  return pool.slots.some((slots) => slots.level === level) ? null : refusal("levelLocked", { name, level });
}

/** Why none of a caster's classes may use a spell. */
export function whyBarredToAll(caster: Caster, spell: Spell): Refusal | null {
  const reasons = caster.pools.filter(({ list }) => list === spell.list).map((pool) => whyBarred(pool, spell));
  return reasons.includes(null) ? null : (reasons[0] ?? refusal("notYourList", { name: spell.name }));
}

/** Why a spell cannot be memorized even into an empty mind. */
export function whyUnavailable(caster: Caster, spell: Spell): Refusal | null {
  const unknown = spell.list === "wizard" && spell.level > 0 && !isInBook(caster, spell);
  return whyBarredToAll(caster, spell) ?? (unknown ? refusal("notInBook", { name: spell.name }) : null);
}
