import { refusal, type Refusal } from "../../core/refusal.ts";
import { isOfSchool } from "../character/schools.ts";
import type { SpellPool } from "../character/spell-slots.ts";
import type { Spell } from "../schema/items.ts";
import { whyBarred, whyUnavailable, type Caster } from "./access.ts";

export interface Slot {
  pool: SpellPool;
  /** 0 for a cantrip or minor blessing. */
  level: number;
  /** The specialist's slot, which takes only spells of the school. */
  bound: boolean;
  spell: Spell | null;
}

function slotsOf(pool: SpellPool): Slot[] {
  const row = (level: number, length: number, bound = 0): Slot[] =>
    Array.from({ length }, (_, index) => ({ pool, level, bound: index < bound, spell: null }));
  return [
    ...row(0, pool.minor),
    ...pool.slots.flatMap(({ level, total, specialist }) => row(level, total.value, specialist)),
  ];
}

/**
 * Fits spells into a caster's slots. Nobody has to say which slot a spell takes: each goes in the lowest that will have
 * it, and earlier ones move over whenever that makes room, so a choice is refused only if no arrangement holds it.
 */
export class Allotment {
  readonly slots: Slot[];
  /** The copies that found no slot. */
  readonly misfits: { spell: Spell; refusal: Refusal }[] = [];
  readonly #choices = new Map<Spell, Slot[]>();

  /** `copies` lists a spell once for each time that it is memorized. */
  constructor(
    private readonly caster: Caster,
    copies: Spell[],
  ) {
    this.slots = caster.pools.flatMap(slotsOf);
    for (const spell of copies.toSorted((a, b) => b.level - a.level)) {
      const why = this.whyNot(spell);
      if (why) this.misfits.push({ spell, refusal: why });
      else this.#place(spell);
    }
  }

  /** Places one more copy if there is room for it, and says whether there was. */
  add(spell: Spell): boolean {
    const fits = !this.whyNot(spell);
    if (fits) this.#place(spell);
    return fits;
  }

  /** Why one more copy would not fit. */
  whyNot(spell: Spell): Refusal | null {
    const full = refusal(spell.level === 0 ? "minorMagicFull" : "noSlot", { name: spell.name });
    return whyUnavailable(this.caster, spell) ?? (this.#wayIn(spell, new Set()) ? null : full);
  }

  #place(spell: Spell): void {
    let moving: Spell | null = spell;
    for (const slot of this.#wayIn(spell, new Set()) ?? []) [slot.spell, moving] = [moving, slot.spell];
  }

  /** A chain of slots that ends in a free one. Each occupant can move on to the next. */
  #wayIn(spell: Spell, tried: Set<Slot>): Slot[] | null {
    const choices = this.#choicesFor(spell);
    const free = choices.find((slot) => !slot.spell);
    if (free) return [free];
    for (const slot of choices) {
      if (tried.has(slot) || !slot.spell) continue;
      const onward = this.#wayIn(slot.spell, tried.add(slot));
      if (onward) return [slot, ...onward];
    }
    return null;
  }

  /** Lowest first, and the specialist's slot before the open ones of its level. */
  #choicesFor(spell: Spell): Slot[] {
    const known = this.#choices.get(spell);
    if (known) return known;
    const pools = this.caster.pools.filter((pool) => !whyBarred(pool, spell));
    const takes = ({ pool, level, bound }: Slot): boolean => {
      // §13.2
      const higher = pool.fillsHigherSlots && spell.level > 0 && level > spell.level;
      return pools.includes(pool) && (level === spell.level || higher) && (!bound || isOfSchool(spell, pool.school));
    };
    const choices = this.slots.filter(takes).sort((a, b) => a.level - b.level);
    this.#choices.set(spell, choices);
    return choices;
  }
}
