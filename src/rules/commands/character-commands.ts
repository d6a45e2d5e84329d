import { chooseTalent, dualClass, levelUp, takeLevelBack } from "../campaign/levels/advancement.ts";
import { applyLimits, LIMITS } from "../campaign/levels/limits.ts";
import { give } from "../campaign/party/give.ts";
import { changeGrip } from "../campaign/party/grip.ts";
import { listOf, name, oneOf, prose, shaped, text, whole } from "../core/schemas.ts";
import { ABILITIES } from "../model/schema/abilities.ts";
import { BOONS } from "../model/schema/boons.ts";
import { HIGHEST_LEVEL, PROFICIENCY_GROUPS } from "../model/schema/class.ts";
import { someCoins } from "../model/schema/coins.ts";
import { THIEF_SKILLS } from "../model/schema/thief-skills.ts";
import type { CharacterRequests } from "./character-requests.ts";
import { spell } from "./memory-commands.ts";
import type { Commands } from "./registry.ts";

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
