import * as items from "../rules/model/schema/items.ts";
import { activity } from "./activity.ts";
import { choice, each, flag, integer, optionalNumber, text } from "./fields.ts";
import { described, gear } from "./gear.ts";

const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;

function castingTime() {
  return new fields.SchemaField({ value: integer(1, 0, 9999), unit: choice("CastingUnit", items.CASTING_UNITS) });
}

function spellSchema() {
  return {
    ...described(),
    list: choice("SpellList", items.SPELL_LISTS),
    level: integer(1, 0, 9),
    school: text(),
    sphere: text(),
    components: new fields.SchemaField({ verbal: flag(true), somatic: flag(true), material: flag() }),
    castingTime: castingTime(),
    memorized: integer(0, 0, 99),
    spent: integer(0, 0, 99),
    lapse: choice("Lapse", ["", ...items.LAPSES]),
    shared: flag(),
    /** The name of its reversed form, which is a spell of its own. */
    reverse: text(),
    /** The lines as printed, for what the activity cannot say. */
    printed: new fields.SchemaField(each(["range", "duration", "castingTime", "area", "save"], () => text())),
    activity: activity(),
  };
}

function powerSchema() {
  return {
    ...gear(),
    kind: choice("PowerKind", items.POWER_KINDS, "miscellaneous"),
    charges: optionalNumber(0),
    daily: integer(0, 0, 99),
    casterLevel: integer(6, 1, 30),
    list: choice("SpellList", ["", ...items.SPELL_LISTS]),
    castingTime: castingTime(),
    activity: activity(),
  };
}

export class SpellModel extends TypeDataModel<ReturnType<typeof spellSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof spellSchema> {
    return spellSchema();
  }

  plain(): items.SpellData {
    return this.toObject(false);
  }
}

export class PowerModel extends TypeDataModel<ReturnType<typeof powerSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof powerSchema> {
    return powerSchema();
  }

  plain(): items.PowerData {
    return this.toObject(false);
  }
}
