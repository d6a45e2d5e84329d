import {
  dc,
  either,
  flag,
  listOf,
  modifier,
  oneOf,
  roll,
  several,
  shaped,
  text,
  type FieldTest,
  type Shape,
} from "../core/schemas.ts";
import { ABILITIES } from "../model/schema/abilities.ts";
import { SAVES, THREATS } from "../model/schema/saves.ts";
import { THIEF_SKILLS } from "../model/schema/thief-skills.ts";
import { askForCheck, check } from "../resolve/checks/check.ts";
import { turnUndead } from "../resolve/magic/turn-undead.ts";
import type { Commands } from "./registry.ts";
import { FEATS, type Check, type CreatureId, type RollOptions } from "./requests.ts";

export interface CheckRequests {
  /** `answers` is the card that asked for it. */
  check: RollOptions & { who: CreatureId | CreatureId[]; check: Check; answers?: string; blind?: boolean };
  askForCheck: { who: CreatureId[]; check: Check; modifier?: number; blind?: boolean };
  turnUndead: { who: CreatureId; targets: CreatureId[] };
}

const attempt = (shape: Shape): FieldTest => shaped({ ...shape, "dc?": dc });
const anyCheck = either(
  attempt({ kind: oneOf(["save"]), save: oneOf(SAVES), "threat?": oneOf(THREATS) }),
  attempt({ kind: oneOf(["ability"]), ability: oneOf(ABILITIES) }),
  attempt({ kind: oneOf(["proficiency"]), name: text, "ability?": oneOf(ABILITIES), "modifier?": modifier }),
  attempt({ kind: oneOf(["skill"]), skill: oneOf(THIEF_SKILLS) }),
  attempt({ kind: oneOf(FEATS) }),
);

export const CHECK_COMMANDS: Commands<CheckRequests> = {
  check: { rule: check, shape: { ...roll, who: several, check: anyCheck, "answers?": text, "blind?": flag } },
  askForCheck: {
    rule: askForCheck,
    gmOnly: true,
    forAll: true,
    shape: { who: listOf(text, 1), check: anyCheck, "modifier?": modifier, "blind?": flag },
  },
  turnUndead: { rule: turnUndead, shape: { who: text, targets: listOf(text) } },
};
