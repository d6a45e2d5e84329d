import { sum } from "../core/numbers.ts";
import { part } from "../core/parts.ts";
import { activeClasses, classesOf } from "../model/character/classes.ts";
import { budget, type Budget } from "../model/character/proficiencies.ts";
import { hasSkillPoints, THIEF_SKILLS, type ThiefSkill } from "../model/character/thief-skills.ts";
import type { Character } from "../model/schema/actor.ts";
import type { CharacterClass } from "../model/schema/items.ts";

export function skillPointBudget(character: Character): Budget {
  const earned = ({ skillPoints, level }: CharacterClass): number =>
    skillPoints.first + skillPoints.perLevel * (level - 1);
  const begun = classesOf(character).filter(({ level }) => level > 0);
  const spent = sum(THIEF_SKILLS.map((skill) => character.skillPoints[skill]));
  return budget(
    begun.map((held) => part("level", earned(held), held.name)),
    spent,
  );
}

/** The most points that can go into one skill now. Points saved from earlier levels bring their own limits along. */
export function roomInSkill(character: Character, skill: ThiefSkill): number {
  const { free } = skillPointBudget(character);
  const room = ({ skillPoints: { perLevel, mostAtFirst, mostPerLevel }, level }: CharacterClass): number => {
    const inAll = mostAtFirst + mostPerLevel * (level - 1) - character.skillPoints[skill];
    return level === 1 ? inAll : Math.min(inAll, mostPerLevel * Math.ceil(free / Math.max(perLevel, 1)));
  };
  const teaching = activeClasses(character).filter(
    (held) => hasSkillPoints(held) && held.skills.some((each) => each.skill === skill),
  );
  return Math.max(Math.min(Math.max(0, ...teaching.map(room)), free), 0);
}
