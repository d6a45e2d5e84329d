import { BOONS } from "../rules/model/schema/boons.ts";
import { HIGHEST_LEVEL } from "../rules/model/schema/class.ts";
import { THIEF_SKILLS } from "../rules/model/schema/thief-skills.ts";
import { choice, choices, each, flag, integer, series, text } from "./fields.ts";

const { fields } = foundry.data;

const experience = () => integer(0, 0, 99_999_999);
const weaponSkills = () => new fields.ArrayField(new fields.SchemaField({ weapon: text(), slots: integer(1, 1, 9) }));

function levelGained() {
  return new fields.SchemaField({
    classId: text(),
    level: integer(1, 1, HIGHEST_LEVEL),
    die: integer(0, 0),
    fixed: integer(0, 0),
    shares: integer(1, 1),
    mighty: flag(),
    hitPoints: integer(0),
    weapons: weaponSkills(),
    items: new fields.ArrayField(text()),
    skillPoints: new fields.ArrayField(
      new fields.SchemaField({ skill: choice("Skill", THIEF_SKILLS), points: integer(0) }),
    ),
    left: new fields.SchemaField({ classId: text(), xp: experience() }),
  });
}

export function talent() {
  return { name: text(), amount: integer(1, -9, 9), choices: choices("Boon", BOONS) };
}

function talentHeld() {
  return new fields.SchemaField({
    ...talent(),
    boon: choice("Boon", ["", ...BOONS]),
    classId: text(),
    level: integer(0, 0, HIGHEST_LEVEL),
  });
}

/** What a character has earned and learned. Its race and classes are items. */
export function career() {
  return {
    xp: experience(),
    history: new fields.ArrayField(levelGained()),
    talents: new fields.ArrayField(talentHeld()),
    deity: text(),
    weaponSkills: weaponSkills(),
    skillPoints: new fields.SchemaField(each(THIEF_SKILLS, () => integer(0, -99, 999))),
    skillAdjustments: new fields.SchemaField(each(THIEF_SKILLS, () => integer(0, -99, 99))),
    extras: new fields.SchemaField({
      halfAttacks: integer(0, -9, 9),
      turning: integer(0, -30, 30),
      weaponSlots: integer(0, -99, 99),
      nonweaponSlots: integer(0, -99, 99),
      wizardSlots: series(),
      priestSlots: series(),
      carrying: integer(0, -9999, 9999),
    }),
  };
}
