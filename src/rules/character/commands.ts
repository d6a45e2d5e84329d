import { spell } from "../memory/commands.ts";
import type { Commands } from "../play/command.ts";
import { listOf, name, oneOf, prose, shaped, text, whole } from "../play/shapes.ts";
import { ABILITIES } from "./abilities.ts";
import { chooseTalent, dualClass, levelUp, takeLevelBack } from "./advancement.ts";
import { BOONS } from "./boons.ts";
import { HIGHEST_LEVEL, PROFICIENCY_GROUPS } from "./class-data.ts";
import { someCoins } from "./coins.ts";
import { give } from "./give.ts";
import { changeGrip } from "./grip.ts";
import { applyLimits, LIMITS } from "./limits.ts";
import type { CharacterRequests } from "./requests.ts";
import { THIEF_SKILLS } from "./thief-skills.ts";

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

export const CHARACTER_COMMANDS: Commands<CharacterRequests> = {
  levelUp: { rule: levelUp, shape: { ...choices, "level?": whole(1, HIGHEST_LEVEL) } },
  dualClass: { rule: dualClass, shape: choices },
  chooseTalent: { rule: chooseTalent, shape: { who: text, talent: whole(0, 999), boon: oneOf(BOONS) } },
  takeLevelBack: { rule: takeLevelBack, shape: { who: text } },
  applyLimits: { rule: applyLimits, shape: { who: text, limits: listOf(oneOf(LIMITS)) } },
  give: {
    rule: give,
    shape: { who: text, target: text, "item?": text, "quantity?": whole(1, 9999), "coins?": someCoins },
  },
  changeGrip: { rule: changeGrip, shape: { who: text, item: text } },
};
