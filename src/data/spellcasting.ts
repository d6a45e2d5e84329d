import { SPELL_LISTS } from "../rules/model/schema/items.ts";
import { choice, integer, text } from "./fields.ts";

const { fields } = foundry.data;

function wanted() {
  return new fields.ArrayField(
    new fields.SchemaField({
      list: choice("SpellList", SPELL_LISTS),
      name: text(),
      copies: integer(1, 1, 99),
      item: text(),
    }),
  );
}

function loadouts() {
  return new fields.ArrayField(new fields.SchemaField({ name: text(), spells: wanted() }));
}

function failures() {
  return new fields.ArrayField(new fields.SchemaField({ name: text(), level: integer(1, 0, 30) }));
}

/** What a character keeps about memorizing and learning spells. */
export function spellcasting(): {
  loadouts: ReturnType<typeof loadouts>;
  lastMemorized: ReturnType<typeof wanted>;
  failedSpells: ReturnType<typeof failures>;
} {
  return { loadouts: loadouts(), lastMemorized: wanted(), failedSpells: failures() };
}
