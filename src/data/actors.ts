import { constitutionShift } from "../rules/model/character/hit-points.ts";
import { ABILITIES } from "../rules/model/schema/abilities.ts";
import {
  MOVEMENT_MODES,
  OPPORTUNITY_POLICIES,
  UNDEAD_RANKS,
  WOUNDS,
  type CharacterData,
  type MonsterData,
} from "../rules/model/schema/actor.ts";
import { COINS, MOST_COINS } from "../rules/model/schema/coins.ts";
import { CONDITIONS } from "../rules/model/schema/effect.ts";
import { DAMAGE_TYPES, MATERIALS, SIZES } from "../rules/model/schema/items.ts";
import { REWARDS } from "../rules/model/schema/rewards.ts";
import type { Statistics } from "../rules/resolve/checks/summary.ts";
import { statModifiers } from "./activity.ts";
import { career } from "./career.ts";
import { amount, choice, choices, each, flag, hitDice, integer, rate, schemaVersion, text } from "./fields.ts";
import { ruleOptions } from "./settings.ts";
import { spellcasting } from "./spellcasting.ts";
import { derivedStatistics, forgetStatistics } from "./statistics.ts";

const { fields } = foundry.data;

function creature() {
  return {
    schemaVersion: schemaVersion(),
    hp: new fields.SchemaField({ value: integer(0, -9999, 9999), max: integer(0, 0, 9999) }),
    alignment: text(),
    morale: integer(12, 0, 20),
    adjustments: statModifiers(),
    defenses: new fields.SchemaField({
      resists: choices("DamageType", DAMAGE_TYPES),
      immune: choices("DamageType", DAMAGE_TYPES),
      vulnerable: choices("DamageType", DAMAGE_TYPES),
      conditions: choices("Condition", CONDITIONS),
      hitOnlyBy: new fields.SchemaField({ bonus: integer(0, 0, 9), material: choice("Material", MATERIALS) }),
      magicResistance: integer(0, 0, 100),
      regeneration: integer(0, 0),
    }),
    opportunity: choice("Opportunity", OPPORTUNITY_POLICIES),
    paid: new fields.SchemaField(each(REWARDS, () => flag())),
    notes: text(),
  };
}

function characterSchema() {
  return {
    ...creature(),
    abilities: new fields.SchemaField({
      ...each(ABILITIES, () => integer(10, 1, 25)),
      exceptional: integer(0, 0, 100),
    }),
    ...career(),
    coins: new fields.SchemaField(each(COINS, () => integer(0, 0, MOST_COINS))),
    otherLoad: amount(),
    wounds: choice("Wounds", WOUNDS),
    deathTimer: new fields.NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      min: 0,
      max: 99,
    }),
    ...spellcasting(),
  };
}

function monsterSchema() {
  return {
    ...creature(),
    armorClass: integer(10, -20, 50),
    attackBonus: integer(0, -20, 50),
    damageBonus: integer(0, -20, 50),
    attackRate: rate(),
    hitDice: hitDice("1"),
    /** Each unlinked token rolls its own hit points when it is placed. */
    rollsHitPoints: flag(true),
    movement: new fields.SchemaField(each(MOVEMENT_MODES, (mode) => integer(mode === "walk" ? 12 : 0, 0))),
    size: choice("Size", SIZES, "medium"),
    kinds: new fields.ArrayField(text()),
    turnsAs: choice("Undead", ["", ...UNDEAD_RANKS]),
    casterLevel: integer(1, 1, 30),
    intelligence: text(),
    numberAppearing: text(),
    treasure: text(),
    /** The stat block that it was imported from. */
    sourceText: text(),
    /** The figures as the book prints them, before conversion. */
    printed: new fields.SchemaField(
      each(["armorClass", "thac0", "hitDice", "movement", "attacks", "damage"], () => text()),
    ),
    maneuverability: text(),
    /** What defeating it is worth. */
    xp: integer(0, 0, 99_999_999),
  };
}

export class CharacterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof characterSchema>,
  Actor.Implementation
> {
  static override defineSchema(): ReturnType<typeof characterSchema> {
    return characterSchema();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetStatistics(this);
    const shift = constitutionShift(this.history, { abilities: this.abilities, options: ruleOptions() });
    // A maximum of 0 marks a sheet that has not been filled in, which cannot die.
    this.hp.max = Math.max(this.hp.max + shift, Math.min(this.hp.max, 1));
  }

  get statistics(): Statistics | null {
    return derivedStatistics(this);
  }

  /** The figures that the rules read, with active effects applied. */
  plain(): CharacterData {
    return this.toObject(false);
  }
}

export class MonsterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof monsterSchema>,
  Actor.Implementation
> {
  static override defineSchema(): ReturnType<typeof monsterSchema> {
    return monsterSchema();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetStatistics(this);
  }

  get statistics(): Statistics | null {
    return derivedStatistics(this);
  }

  plain(): MonsterData {
    return this.toObject(false);
  }
}
