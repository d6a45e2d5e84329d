import type { ThiefSkill } from "../model/character/thief-skills.ts";

/** Slots spent on one kind of weapon. More than one makes a specialist. */
export interface WeaponSkill {
  weapon: string;
  slots: number;
}

/** What one level brought, so that it can be taken back. It is kept on the character, since chat gets cleared. */
export interface LevelGained {
  /** The id of the class item. */
  classId: string;
  level: number;
  /** The Hit Die's face; 0 where none was rolled. */
  die: number;
  /** Hit points given in place of a die, or the race's beside the first. */
  fixed: number;
  /** How many classes the hit points were split among. */
  shares: number;
  mighty: boolean;
  /** What it added to the maximum, at the Constitution of the time. */
  hitPoints: number;
  weapons: WeaponSkill[];
  /** The ids of the proficiencies and the spell that were learned. */
  items: string[];
  skillPoints: { skill: ThiefSkill; points: number }[];
  /** On the first level of a dual class: the class that was given up, and the experience that went with it. */
  left: { classId: string; xp: number };
}
