import { spellPools } from "../../rules/model/character/spell-slots.ts";
import { itemsOf } from "../../rules/model/inventory/equipment.ts";
import type { ActorData } from "../../rules/model/schema/actor.ts";
import type { Spell } from "../../rules/model/schema/items.ts";
import { difficultyOf } from "../../rules/resolve/casting/casting-check.ts";
import { castingMethodOf } from "../../rules/resolve/casting/casting-methods.ts";
import { numberText, say } from "../common/format.ts";
import type { FieldView } from "../forms/field-view.ts";

/** The figure on a spell's button: the copies in memory, or what its check has to reach. */
export function spellFigure({ options }: ActorData, spell: Spell): string {
  if (spell.level === 0) return say("Sheet.atWill");
  return castingMethodOf(options).memorizes
    ? say("Sheet.copies", { count: spell.memorized })
    : say("Sheet.castingDifficulty", { value: difficultyOf(spell) });
}

export function spellColumn({ options }: ActorData): string {
  return castingMethodOf(options).memorizes ? say("Field.memorized.label") : "";
}

/** The end of a spell's row. Only the GM gives back a spell that is lost, or types one into a caster's slots. */
export function spellStanding(actorData: ActorData, spell: Spell, field: (key: string) => FieldView): object {
  if (castingMethodOf(actorData.options).memorizes) {
    const studies = actorData.type === "character" && spellPools(actorData).some(({ list }) => list === spell.list);
    return studies && !game.user.isGM ? { standing: numberText(spell.memorized) } : { control: field("memorized") };
  }
  const { lapse } = spell;
  if (lapse && game.user.isGM) return { lapse, control: field("lapse") };
  return { lapse, standing: lapse ? say(`Lapse.${lapse}`) : spellFigure(actorData, spell) };
}

/** For the tracker, which offers only the spells that are ready. Blank when none is lost. */
export function lostSpellsText(actorData: ActorData): string {
  const lost = castingMethodOf(actorData.options).memorizes
    ? []
    : itemsOf(actorData, "spell").filter(({ lapse }) => lapse);
  return lost.length > 0 ? say("Mark.spellsLost", { names: lost.map(({ name }) => name).join(", ") }) : "";
}
