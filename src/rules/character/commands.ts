import { MEMORY_SHAPES } from "../memory/commands.ts";
import { listOf, oneOf, shaped, text, whole, type Shape, type Test } from "../play/shapes.ts";
import { ABILITIES } from "./abilities.ts";
import { chooseTalent, dualClass, levelUp, takeLevelBack } from "./advancement.ts";
import { BOONS } from "./boons.ts";
import { HIGHEST_LEVEL, PROFICIENCY_GROUPS } from "./class-data.ts";
import { someCoins } from "./coins.ts";
import { give } from "./give.ts";
import { changeGrip } from "./grip.ts";
import type { CharacterRequests } from "./requests.ts";
import { THIEF_SKILLS } from "./thief-skills.ts";

const LONGEST_PROSE = 20_000;

const prose: Test = (value) => typeof value === "string" && value.length <= LONGEST_PROSE;
const name: Test = (value) => text(value) && String(value).trim() !== "";
const spell: Test = (value) => MEMORY_SHAPES.learnSpell.spell?.(value) === true;

const lesson = shaped({
  name,
  img: prose,
  description: prose,
  ability: oneOf(["", ...ABILITIES]),
  modifier: whole(-20, 20),
  slots: whole(1, 9),
  groups: listOf(oneOf(PROFICIENCY_GROUPS)),
});
const choices = {
  who: text,
  item: text,
  "weapons?": listOf(shaped({ weapon: name, slots: whole(1, 3) })),
  "proficiencies?": listOf(lesson),
  "spell?": spell,
  "skillPoints?": listOf(shaped({ skill: oneOf(THIEF_SKILLS), points: whole(1, 199) })),
};

export const CHARACTER_SHAPES: Record<keyof CharacterRequests, Shape> = {
  levelUp: { ...choices, "level?": whole(1, HIGHEST_LEVEL) },
  dualClass: choices,
  chooseTalent: { who: text, talent: whole(0, 999), boon: oneOf(BOONS) },
  takeLevelBack: { who: text },
  give: { who: text, target: text, "item?": text, "quantity?": whole(1, 9999), "coins?": someCoins },
  changeGrip: { who: text, item: text },
};

export const CHARACTER_RULES = { levelUp, dualClass, chooseTalent, takeLevelBack, give, changeGrip };
