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
