import { ABILITIES } from "../rules/model/schema/abilities.ts";
import * as classes from "../rules/model/schema/class.ts";
import { BULKS, SIZES, SPELL_LISTS } from "../rules/model/schema/items.ts";
import { HARDINESS, type RaceData } from "../rules/model/schema/race.ts";
import { SAVES } from "../rules/model/schema/saves.ts";
import { THIEF_SKILLS } from "../rules/model/schema/thief-skills.ts";
import { talent } from "./career.ts";
import { choice, choices, each, flag, formula, integer, optionalNumber, series, text } from "./fields.ts";
import { described } from "./gear.ts";

const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;
const { HIGHEST_LEVEL } = classes;

const words = () => new fields.ArrayField(text());
const level = (initial: number, least = 1) => integer(initial, least, HIGHEST_LEVEL);
const scores = (initial: number, least = 0) =>
  new fields.SchemaField(each(ABILITIES, () => integer(initial, least, 25)));
const features = () => new fields.ArrayField(new fields.SchemaField({ level: level(1), name: text(), text: text() }));

function raceSchema() {
  return {
    ...described(),
    key: text(),
    movement: integer(12, 0, 99),
    size: choice("Size", SIZES, "medium"),
    infravision: integer(0, 0),
    hardyAgainst: choices("Hardiness", HARDINESS),
    charmResistance: integer(0, 0, 100),
    stealthy: flag(),
    bonusSlots: integer(0, 0, 20),
    exceptionalStrength: flag(true),
    favoredWeapons: words(),
    favoredFoes: words(),
    eludes: words(),
    neverSurprised: flag(),
    hitPoints: integer(0, 0, 99),
    sturdy: flag(),
    gifts: new fields.ArrayField(new fields.SchemaField(talent())),
    extraTalents: integer(0, 0, 9),
    powers: words(),
    adjustments: scores(0, -25),
    minimums: scores(3),
    maximums: scores(18),
    skills: new fields.SchemaField(each(THIEF_SKILLS, () => integer(0, -99, 99))),
    anyClass: flag(),
    dualClasses: flag(),
    classes: new fields.ArrayField(new fields.SchemaField({ key: text(), limit: optionalNumber(1) })),
    pastLimit: integer(2, 1, 10),
    multiclasses: words(),
    features: features(),
  };
}

function casting() {
  return new fields.SchemaField({
    list: choice("SpellList", ["", ...SPELL_LISTS]),
    bonusFrom: choice("Ability", ["", ...ABILITIES]),
    lag: level(0, 0),
    topLevel: integer(HIGHEST_LEVEL, 1, 99),
    fillsHigherSlots: flag(),
    minorMagic: flag(),
    startingSpells: integer(0, 0, 20),
    school: text(),
    opposed: words(),
    majorSpheres: words(),
    minorSpheres: words(),
  });
}

function classSchema() {
  const points = each(["first", "perLevel", "mostAtFirst", "mostPerLevel"], () => integer(0, 0));
  return {
    ...described(),
    key: text(),
    group: choice("ClassGroup", classes.CLASS_GROUPS),
    level: level(0, 0),
    former: flag(),
    minimums: scores(0),
    primeRequisites: choices("Ability", ABILITIES),
    alignments: choices("Alignment", classes.EVERY_ALIGNMENT),
    levels: new fields.ArrayField(new fields.SchemaField({ xp: integer(0, 0, 99_999_999), spells: series() })),
    hitDice: new fields.SchemaField({ faces: integer(6, 2, 100), count: level(9), after: integer(1, 0, 99) }),
    mighty: flag(),
    attack: new fields.SchemaField({
      gain: integer(1, 0, 9),
      every: level(1),
      notProficient: integer(-2, -20, 0),
      faster: series(),
      backstab: series(),
      specializes: flag(),
      twoWeapons: flag(),
      swornFrom: level(0, 0),
      swornEnemy: text(),
    }),
    saves: new fields.ArrayField(new fields.SchemaField({ level: level(1), ...each(SAVES, () => integer(15, 1, 30)) })),
    saveBonus: integer(0, -20, 20),
    turnsFrom: level(0, 0),
    proficiencies: new fields.SchemaField({
      weapon: integer(2, 0, 20),
      weaponEvery: level(4),
      nonweapon: integer(3, 0, 20),
      nonweaponEvery: level(3),
      groups: choices("ProficiencyGroup", classes.PROFICIENCY_GROUPS),
    }),
    arms: new fields.SchemaField({
      weapons: words(),
      strict: flag(),
      armor: choices("Bulk", BULKS),
      shields: flag(true),
      metal: flag(true),
    }),
    skills: new fields.ArrayField(new fields.SchemaField({ skill: choice("Skill", THIEF_SKILLS), chances: series() })),
    skillPoints: new fields.SchemaField(points),
    casting: casting(),
    talents: new fields.ArrayField(new fields.SchemaField({ upTo: integer(12, 2, 12), ...talent() })),
    talentLevels: series(),
    deities: new fields.ArrayField(
      new fields.SchemaField({ name: text(), alignment: choice("Alignment", classes.EVERY_ALIGNMENT, "N") }),
    ),
    gold: formula(),
    basics: words(),
    kit: words(),
    features: features(),
  };
}

export class RaceModel extends TypeDataModel<ReturnType<typeof raceSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof raceSchema> {
    return raceSchema();
  }

  plain(): RaceData {
    return this.toObject(false);
  }
}

export class ClassModel extends TypeDataModel<ReturnType<typeof classSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof classSchema> {
    return classSchema();
  }

  plain(): classes.ClassData {
    return this.toObject(false);
  }
}
