import { CLASS, PROFICIENCY } from "../rules/model/schema/class.ts";
import { AMMUNITION, ARMOR, EQUIPMENT, WEAPON } from "../rules/model/schema/items.ts";
import { POWER, SPELL } from "../rules/model/schema/magic.ts";
import { RACE } from "../rules/model/schema/race.ts";
import { schemaOf, type SchemaOf } from "./schema.ts";

const { TypeDataModel } = foundry.abstract;

class WeaponModel extends TypeDataModel<SchemaOf<typeof WEAPON>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof WEAPON> {
    return schemaOf(WEAPON);
  }
}

class AmmunitionModel extends TypeDataModel<SchemaOf<typeof AMMUNITION>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof AMMUNITION> {
    return schemaOf(AMMUNITION);
  }
}

class ArmorModel extends TypeDataModel<SchemaOf<typeof ARMOR>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof ARMOR> {
    return schemaOf(ARMOR);
  }
}

class SpellModel extends TypeDataModel<SchemaOf<typeof SPELL>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof SPELL> {
    return schemaOf(SPELL);
  }
}

class PowerModel extends TypeDataModel<SchemaOf<typeof POWER>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof POWER> {
    return schemaOf(POWER);
  }
}

class ProficiencyModel extends TypeDataModel<SchemaOf<typeof PROFICIENCY>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof PROFICIENCY> {
    return schemaOf(PROFICIENCY);
  }
}

class EquipmentModel extends TypeDataModel<SchemaOf<typeof EQUIPMENT>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof EQUIPMENT> {
    return schemaOf(EQUIPMENT);
  }
}

class RaceModel extends TypeDataModel<SchemaOf<typeof RACE>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof RACE> {
    return schemaOf(RACE);
  }
}

class ClassModel extends TypeDataModel<SchemaOf<typeof CLASS>, Item.Implementation> {
  static override defineSchema(): SchemaOf<typeof CLASS> {
    return schemaOf(CLASS);
  }
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  ammunition: AmmunitionModel,
  armor: ArmorModel,
  spell: SpellModel,
  power: PowerModel,
  proficiency: ProficiencyModel,
  gear: EquipmentModel,
  race: RaceModel,
  class: ClassModel,
};
