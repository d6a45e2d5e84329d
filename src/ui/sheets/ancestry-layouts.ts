import type { Pages } from "../forms/layout.ts";

export const RACE_PAGES: Pages = {
  details: {
    nature: [
      "key",
      "movement",
      "size",
      "infravision",
      "charmResistance",
      "bonusSlots",
      "stealthy",
      "exceptionalStrength",
      "hardyAgainst",
      "eludes",
    ],
    favored: ["favoredWeapons", "favoredFoes"],
    description: ["description"],
  },
  abilities: {
    abilityAdjustments: ["adjustments"],
    minimums: ["minimums"],
    maximums: ["maximums"],
    skillAdjustments: ["skills"],
  },
  classes: { openClasses: ["pastLimit", "anyClass", "dualClasses", "classes", "multiclasses"] },
  features: {
    birthright: ["hitPoints", "extraTalents", "sturdy", "neverSurprised", "gifts", "powers"],
    features: ["features"],
  },
};

export const CLASS_PAGES: Pages = {
  details: {
    calling: ["key", "group", "level", "former", "primeRequisites", "alignments"],
    minimums: ["minimums"],
    outfit: ["gold", "basics", "kit", "deities"],
    description: ["description"],
  },
  combat: { hitDie: ["hitDice", "mighty"], attack: ["attack"], classSaves: ["saveBonus", "turnsFrom", "saves"] },
  training: { slots: ["proficiencies"], classSkills: ["skillPoints", "skills"], arms: ["arms"] },
  spells: { casting: ["casting"] },
  levels: { levels: ["levels"] },
  features: { talents: ["talentLevels", "talents"], features: ["features"] },
};
