import { ABILITIES } from "../rules/model/schema/abilities.ts";
import { PROFICIENCY_GROUPS } from "../rules/model/schema/class.ts";
import * as items from "../rules/model/schema/items.ts";
import { ClassModel, RaceModel } from "./ancestry.ts";
import { amount, choice, choices, flag, formula, integer, rate, series, text } from "./fields.ts";
import { described, gear, supplies } from "./gear.ts";
import { PowerModel, SpellModel } from "./magic.ts";

const { fields } = foundry.data;

function damage() {
  return new fields.SchemaField({ medium: formula(), large: formula() });
}

function strike() {
  return {
    damage: damage(),
    damageTypes: choices("DamageType", items.DAMAGE_TYPES),
    material: choice("Material", items.MATERIALS),
    magic: new fields.SchemaField({
      bonus: integer(0, -9, 9),
      foes: new fields.ArrayField(new fields.SchemaField({ kind: text(), bonus: integer(1, -9, 9) })),
    }),
  };
}

function weaponSchema() {
  const bands = { ammunition: text(), short: integer(10, 0), medium: integer(20, 0), long: integer(30, 0) };
  return {
    ...gear(),
    ...strike(),
    natural: flag(),
    routine: integer(1, 1, 20),
    size: choice("Size", items.SIZES, "medium"),
    speed: integer(5, 0, 30),
    reach: integer(5, 0, 100),
    twoHanded: flag(),
    otherGrip: new fields.SchemaField({ speed: integer(0, 0, 30), damage: damage(), againstArmor: series() }),
    againstArmor: series(),
    finesse: flag(),
    family: text(),
    doublesOnCharge: flag(),
    sets: flag(),
    training: choice("Training", items.TRAININGS),
    missile: new fields.SchemaField({
      kind: choice("MissileKind", items.MISSILE_KINDS),
      rate: rate(),
      ranges: new fields.ArrayField(new fields.SchemaField(bands)),
      reloads: integer(0, 0, 9),
      loading: flag(),
      distance: choice("Range", ["", ...items.DISTANCES]),
      againstArmor: series(),
    }),
    rider: text(),
  };
}

function ammunitionSchema() {
  return { ...gear(), ...strike(), kind: text() };
}

function armorSchema() {
  return {
    ...gear(),
    kind: choice("ArmorKind", items.ARMOR_KINDS),
    bonus: integer(0, -20, 20),
    magicBonus: integer(0, -9, 9),
    bulk: choice("Bulk", items.BULKS),
    metal: flag(),
    mithral: flag(),
  };
}

function equipmentSchema() {
  return {
    ...gear(),
    ...supplies(),
    hands: integer(1, 0, 2),
    capacity: amount(),
    weightless: flag(),
    valuable: flag(),
  };
}

function proficiencySchema() {
  return {
    ...described(),
    ability: choice("Ability", ["", ...ABILITIES]),
    modifier: integer(0, -20, 20),
    slots: integer(1, 1, 9),
    groups: choices("ProficiencyGroup", PROFICIENCY_GROUPS),
    extraSlots: integer(0, 0, 20),
  };
}

const { TypeDataModel } = foundry.abstract;

class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof weaponSchema> {
    return weaponSchema();
  }

  plain(): items.WeaponData {
    return this.toObject(false);
  }
}

class AmmunitionModel extends TypeDataModel<ReturnType<typeof ammunitionSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof ammunitionSchema> {
    return ammunitionSchema();
  }

  plain(): items.AmmunitionData {
    return this.toObject(false);
  }
}

class ArmorModel extends TypeDataModel<ReturnType<typeof armorSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof armorSchema> {
    return armorSchema();
  }

  plain(): items.ArmorData {
    return this.toObject(false);
  }
}

class EquipmentModel extends TypeDataModel<ReturnType<typeof equipmentSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof equipmentSchema> {
    return equipmentSchema();
  }

  plain(): items.EquipmentData {
    return this.toObject(false);
  }
}

class ProficiencyModel extends TypeDataModel<ReturnType<typeof proficiencySchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof proficiencySchema> {
    return proficiencySchema();
  }

  plain(): items.ProficiencyData {
    return this.toObject(false);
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
