import { clamp } from "../../core/numbers.ts";
import { part, total, type Total } from "../../core/parts.ts";
import { series } from "../../core/series.ts";
import { wornArmor } from "../inventory/equipment.ts";
import type { Character } from "../schema/actor.ts";
import type { Bulk, CharacterClass } from "../schema/items.ts";
import { raceOf } from "../schema/race.ts";
import { activeClasses } from "./classes.ts";

export const THIEF_SKILLS = [
  "pickPockets",
  "openLocks",
  "findTraps",
  "moveSilently",
  "hideInShadows",
  "detectNoise",
  "climbWalls",
  "readLanguages",
] as const;
export type ThiefSkill = (typeof THIEF_SKILLS)[number];

// Percentages in the order of THIEF_SKILLS, for Dexterity 9 to 19.
const BY_DEXTERITY = [
  [-15, -10, -10, -20, -10, 0, 0, 0],
  [-10, -5, -10, -15, -5, 0, 0, 0],
  [-5, 0, -5, -10, 0, 0, 0, 0],
  [0, 0, 0, -5, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 5, 0, 0, 0, 0, 0, 0],
  [5, 10, 0, 5, 5, 0, 0, 0],
  [10, 15, 5, 10, 10, 0, 0, 0],
  [15, 20, 10, 15, 15, 0, 0, 0],
];

const BY_ARMOR: Record<Exclude<Bulk, "heavy">, number[]> = {
  none: [5, 0, 0, 10, 5, 0, 10, 0],
  leather: [0, 0, 0, 0, 0, 0, 0, 0],
  elvenChain: [-20, -5, -5, -10, -10, -5, -20, 0],
  studded: [-30, -10, -10, -20, -20, -10, -30, 0],
  chain: [-25, -10, -10, -15, -15, -5, -25, 0],
};

export const BEST_ROGUE_CHANCE = 95;

export function hasSkillPoints({ skillPoints }: CharacterClass): boolean {
  return skillPoints.first + skillPoints.perLevel > 0;
}

function chanceFrom(character: Character, held: CharacterClass, skill: ThiefSkill): Total | null {
  const base = series(held.skills.find((each) => each.skill === skill)?.chances ?? "")
    .slice(0, held.level)
    .at(-1);
  if (base === undefined) return null;
  const [column, rogue] = [THIEF_SKILLS.indexOf(skill), hasSkillPoints(held)];
  const bulk = wornArmor(character)?.bulk ?? "none";
  const parts = [
    part("base", base),
    part("race", raceOf(character).skills[skill]),
    part("dexterity", BY_DEXTERITY[clamp(character.abilities.dex, 9, 19) - 9]?.[column] ?? 0),
    part("skillPoints", rogue ? character.skillPoints[skill] : 0),
    part("armor", rogue && bulk !== "heavy" ? (BY_ARMOR[bulk][column] ?? 0) : 0),
  ];
  const { value } = total(parts);
  if (bulk === "heavy" || (!rogue && bulk === "chain")) parts.push(part("armor", -value));
  else if (rogue) parts.push(part("limit", Math.min(BEST_ROGUE_CHANCE - value, 0)));
  parts.push(part("adjustment", character.skillAdjustments[skill]));
  return total([...parts, part("limit", Math.max(-total(parts).value, 0))]);
}

/** The percent chance with its parts, or null for a character without the skill. */
export function thiefSkill(character: Character, skill: ThiefSkill): Total | null {
  const chances = activeClasses(character).flatMap((held) => chanceFrom(character, held, skill) ?? []);
  return chances.sort((a, b) => b.value - a.value)[0] ?? null;
}
