import { build, startingSpellCount } from "../../rules/campaign/creation/build.ts";
import { entriesAt } from "../../rules/campaign/creation/catalog.ts";
import { chosenClasses } from "../../rules/campaign/creation/character-draft.ts";
import { completeSpells, spellsOpenTo } from "../../rules/campaign/creation/suggest.ts";
import { isOfSchool } from "../../rules/model/character/schools.ts";
import { spellPools, type SpellPool } from "../../rules/model/character/spell-slots.ts";
import { toggled, type Choices } from "../character/chooser.ts";
import { rollOut } from "../character/roll-out.ts";
import { say } from "../common/format.ts";
import { Step } from "./step.ts";

/** The first spells of a wizard's book, or those that a new caster knows. */
export class SpellsStep extends Step {
  override applies(): boolean {
    return this.#count() > 0 && this.#pool() !== undefined;
  }

  override isLeftOut(): boolean {
    return !this.applies();
  }

  choices(): Choices {
    const { draft } = this;
    return { spell: (id) => (draft.spells = toggled(draft.spells, id)), suggestSpells: () => this.#suggest() };
  }

  view(): object {
    const [{ spells, waived }, pool, offered] = [this.draft, this.#pool(), this.#count()];
    if (!pool) return {};
    return {
      left: say("Creation.left", { free: offered - spells.length, offered }),
      rows: spellsOpenTo(pool, 1, this.creationContext.catalog).map((spell) => {
        const chosen = spells.includes(spell.id);
        const name = isOfSchool(spell, pool.school) ? `${spell.name} ★` : spell.name;
        return {
          id: spell.id,
          name,
          tip: spell.school || spell.sphere,
          chosen,
          closed: !chosen && !waived && spells.length >= offered,
        };
      }),
      specialist: pool.school !== "",
    };
  }

  #count(): number {
    return startingSpellCount(this.draft, this.creationContext.catalog);
  }

  #pool(): SpellPool | undefined {
    const learner = chosenClasses(this.draft, this.creationContext.catalog).find(
      ({ casting }) => casting.startingSpells > 0,
    );
    return spellPools(build(this.draft, this.creationContext)).find(({ list }) => list === learner?.casting.list);
  }

  async #suggest(): Promise<void> {
    const [{ draft, creationContext }, pool] = [this, this.#pool()];
    if (!pool) return;
    const [open, chosen] = [
      spellsOpenTo(pool, 1, creationContext.catalog),
      entriesAt(creationContext.catalog, "spell", draft.spells),
    ];
    const spells = await rollOut(completeSpells(build(draft, creationContext), pool, open, chosen, this.#count()));
    draft.spells = spells.map(({ id }) => id);
  }
}
