import type { Sheet } from "../creature/creature.ts";
import type { Spell } from "../creature/items.ts";

/** Spells are remembered by name, so that a loadout can hold one that is still only in a pack. */
export type SpellName = Pick<Spell, "list" | "name">;

export interface Wanted extends SpellName {
  copies: number;
}

export interface Loadout {
  name: string;
  spells: Wanted[];
}

/** What a character keeps about memorizing and learning spells. */
export interface Spellcasting {
  loadouts: Loadout[];
  /** All that was in memory after the latest study, before any of it was cast. */
  lastMemorized: Wanted[];
  /** Each with the caster level at which learning it failed. */
  failedSpells: { name: string; level: number }[];
}

export function listInMemory({ items }: Sheet): Wanted[] {
  return Object.values(items)
    .filter((item) => item.type === "spell")
    .flatMap(({ list, name, memorized: copies }) => (copies > 0 ? { list, name, copies } : []));
}

/** The same for every copy of a spell. The two lists share some names. */
export function keyOf({ list, name }: SpellName): string {
  return `${list}:${name.trim().toLowerCase()}`;
}

/** Where several have one name, the first stands for them all. */
export function byKey<Named extends SpellName>(spells: Named[]): Map<string, Named> {
  return new Map(spells.toReversed().map((spell) => [keyOf(spell), spell]));
}

/** Only one of the two need name the other. */
export function areTwins(a: Spell, b: Spell): boolean {
  const names = (one: Spell, other: Spell): boolean =>
    one.reverse !== "" && keyOf({ list: one.list, name: one.reverse }) === keyOf(other);
  return a.level === b.level && (names(a, b) || names(b, a));
}
