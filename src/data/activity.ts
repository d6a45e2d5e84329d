import { ABILITIES } from "../rules/model/schema/abilities.ts";
import { DELIVERIES, HIT_POINT_CHANGES, SAVE_RESULTS } from "../rules/model/schema/activity.ts";
import {
  AFFECTED_SIDES,
  ALIGNED,
  GRANTED_MODES,
  LINGERINGS,
  RANGE_UNITS,
  SHAPES,
  SPECIALS,
} from "../rules/model/schema/activity-terms.ts";
import { CONDITIONS, STATS, TRAITS } from "../rules/model/schema/effect.ts";
import { DAMAGE_TYPES } from "../rules/model/schema/items.ts";
import { SAVES, THREATS } from "../rules/model/schema/saves.ts";
import { choice, choices, each, flag, formula, hitDice, integer, optionalNumber, text } from "./fields.ts";

const { fields } = foundry.data;

function scaling(base = 0, most = 100_000) {
  return new fields.SchemaField({
    base: integer(base, 0, most),
    step: integer(0, 0, most),
    every: integer(1, 1, 30),
    from: integer(0, 0, 30),
    max: optionalNumber(0),
  });
}

export function statModifiers() {
  return new fields.SchemaField(each(STATS, () => integer(0, -99, 99)));
}

export function effectRules() {
  return {
    adds: choices("Trait", TRAITS),
    removes: choices("Trait", TRAITS),
    modifiers: statModifiers(),
    ongoing: new fields.SchemaField({
      atStart: flag(),
      formula: formula(),
      damageType: choice("DamageType", ["", ...DAMAGE_TYPES]),
    }),
    endsOnDamage: flag(),
    endsOnAttack: flag(),
    against: choice("Against", ["", ...ALIGNED]),
    wards: new fields.SchemaField({
      resists: choices("DamageType", DAMAGE_TYPES),
      immune: choices("DamageType", DAMAGE_TYPES),
      conditions: choices("Condition", CONDITIONS),
    }),
    movement: new fields.SchemaField(each(GRANTED_MODES, () => integer(0, 0))),
  };
}

export function activity() {
  return new fields.SchemaField({
    delivery: choice("Delivery", DELIVERIES, "direct"),
    range: scaling(),
    rangeUnit: choice("RangeUnit", RANGE_UNITS),
    area: new fields.SchemaField({
      shape: choice("Shape", ["", ...SHAPES]),
      size: scaling(),
      width: integer(5, 1),
      fromCaster: flag(),
      lingers: choice("Lingering", ["", ...LINGERINGS]),
      rounds: scaling(),
    }),
    affects: new fields.SchemaField({
      side: choice("Affects", ["", ...AFFECTED_SIDES]),
      only: new fields.ArrayField(text()),
      except: new fields.ArrayField(text()),
    }),
    targets: scaling(1),
    magical: flag(true),
    attack: flag(),
    asFighter: flag(),
    save: new fields.SchemaField({
      category: choice("Save", ["", ...SAVES]),
      success: choice("SaveResult", SAVE_RESULTS),
      modifier: integer(0, -20, 20),
      few: new fields.SchemaField(each(["one", "two", "three"] as const, () => integer(0, -20, 20))),
      threat: choice("Threat", ["", ...THREATS]),
      onlyFrom: new fields.SchemaField({ hitDice: hitDice(""), intelligence: integer(0, 0, 25), aboveCaster: flag() }),
    }),
    hitPoints: new fields.SchemaField({
      change: choice("HitPointChange", HIT_POINT_CHANGES),
      formula: formula(),
      times: scaling(1, 100),
      bonus: scaling(0, 999),
      damageType: choice("DamageType", ["", ...DAMAGE_TYPES]),
      missiles: flag(),
    }),
    hitDice: new fields.SchemaField({ formula: formula(), immuneFrom: hitDice("") }),
    cures: choices("Condition", CONDITIONS),
    special: choice("Special", ["", ...SPECIALS]),
    ruling: text(),
    effect: new fields.SchemaField({
      ...effectRules(),
      conditions: choices("Condition", CONDITIONS),
      duration: scaling(),
      durationDice: formula(),
      sustained: flag(),
      afterLeaving: flag(),
      shock: flag(),
      reversedForEnemies: flag(),
      growing: new fields.SchemaField({
        stat: choice("Stat", ["", ...STATS]),
        amount: scaling(0, 20),
        penalty: flag(),
      }),
      stronger: new fields.SchemaField({
        near: choice("Condition", ["", ...CONDITIONS]),
        nearRounds: formula(),
        far: choice("Condition", ["", ...CONDITIONS]),
        farRounds: formula(),
      }),
      light: new fields.SchemaField({ bright: integer(0, 0), dim: integer(0, 0) }),
      armor: new fields.SchemaField({ value: scaling(0, 50), missiles: integer(0, 0, 20) }),
      images: new fields.SchemaField({ formula: formula(), bonus: scaling(0, 20) }),
      ability: new fields.SchemaField({
        name: choice("Ability", ["", ...ABILITIES]),
        formula: formula(),
        max: integer(25, 1, 25),
        lowers: flag(),
      }),
    }),
  });
}
