import { tally } from "../../rules/campaign/memorization/study.ts";
import type { Character } from "../../rules/model/schema/actor.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { keyOf, ownedSpell, type Wanted } from "../../rules/model/schema/spellcasting.ts";
import { casterOf, type Caster } from "../../rules/model/spells/access.ts";
import { Allotment } from "../../rules/model/spells/allotment.ts";
import { inMemory, repeated, spentCopies } from "../../rules/model/spells/spent.ts";
import { catalogOf, type SpellCatalog } from "./catalog.ts";

/** What the user has chosen so far, held against the character as it now stands. It never changes. */
export class MemorizePlan {
  readonly caster: Caster;
  readonly catalog: SpellCatalog;
  /** One entry for each copy. */
  readonly copies: Spell[];
  /** The names of chosen spells that are to be found nowhere. */
  readonly missing: string[];
  /** As after a rest, so that tomorrow's list can be chosen today. */
  readonly allotment: Allotment;
  /** The same, with `spent` in the slots that are left. */
  readonly today: Allotment;
  readonly spent: Spell[];

  /** Until the user has chosen anything, the plan is what is in memory. */
  constructor(
    readonly character: Character,
    library: Spell[],
    chosen: Wanted[] | null,
  ) {
    const wanted = chosen ? ownedSpell(character, chosen) : tally(inMemory(character));
    this.caster = casterOf(character);
    this.catalog = catalogOf(character, library);
    this.copies = wanted.flatMap((each) => {
      const spell = this.catalog.get(keyOf(each));
      return spell ? repeated(spell, each.copies) : [];
    });
    this.missing = wanted.filter((each) => !this.catalog.has(keyOf(each))).map(({ name }) => name);
    this.allotment = new Allotment(this.caster, this.copies);
    this.today = new Allotment(this.caster, this.copies);
    this.spent = spentCopies(character)
      .map((spell) => ({ ...spell }))
      .filter((spell) => this.today.add(spell));
  }

  get wanted(): Wanted[] {
    return tally(this.copies);
  }

  count(spell: Spell): number {
    return this.copies.filter((copy) => copy === spell).length;
  }

  withOneMore(spell: Spell): Wanted[] {
    return tally([...this.copies, spell]);
  }

  withOneLess(spell: Spell): Wanted[] {
    const index = this.copies.indexOf(spell);
    return tally(this.copies.filter((_, each) => each !== index));
  }

  /** Whether a saved list is the one on show. */
  matches(spells: Wanted[]): boolean {
    const summary = (list: Wanted[]): string =>
      JSON.stringify(list.map((each) => `${keyOf(each)}:${each.copies}`).sort());
    return summary(ownedSpell(this.character, spells)) === summary(this.wanted);
  }
}
