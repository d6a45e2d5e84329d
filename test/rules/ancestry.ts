// The races and classes of the packs, as the rules see them once they are on a character.
import path from "node:path";
import { NO_RACE } from "../../src/rules/model/character/race.ts";
import { eachAbility } from "../../src/rules/model/schema/abilities.ts";
import { Sources } from "../../tools/packs/sources.ts";
import { overlay } from "../../tools/packs/system-data.ts";
import { ROOT } from "../../tools/paths.ts";

const CLASS = {
  level: 0,
  former: false,
  minimums: eachAbility(() => 0),
  alignments: [],
  mighty: false,
  attack: { faster: "", backstab: "", specializes: false, twoWeapons: false },
  saveBonus: 0,
  turnsFrom: 0,
  arms: { weapons: [], strict: false, armor: [], shields: true, metal: true },
  skills: [],
  talents: [],
  talentLevels: "",
  deities: [],
  basics: [],
  skillPoints: { first: 0, perLevel: 0, mostAtFirst: 0, mostPerLevel: 0 },
  casting: {
    ...{ list: "", bonusFrom: "", lag: 0, topLevel: 30, fillsHigherSlots: false, minorMagic: false },
    ...{ startingSpells: 0, school: "", opposed: [], majorSpheres: [], minorSpheres: [] },
  },
};

function read(pack, defaults) {
  const entries = new Sources(path.join(ROOT, "packs")).entriesOf(pack);
  // The kit and the features are left out, since every command copies the whole sheet.
  const item = ({ name, type, system }) =>
    overlay(defaults, { ...system, type, name, id: system.key, img: "", description: "", kit: [], features: [] });
  return new Map(entries.map((entry) => [entry.system.key, item(entry)]));
}

const RACES = read("races", { ...NO_RACE, anyClass: false });
const CLASSES = read("classes", CLASS);

/** Each item's id is its key, such as `half-elf` or `fighter`. */
export const raceItem = (key) => structuredClone(RACES.get(key === "halfElf" ? "half-elf" : key));
export const classItem = (key, level, more = {}) => overlay(structuredClone(CLASSES.get(key)), { level, ...more });
