import { isData } from "../core/changes.ts";
import {
  between,
  flag,
  listOf,
  modifier,
  oneOf,
  several,
  shaped,
  text,
  whole,
  type FieldTest,
} from "../core/schemas.ts";
import { CONDITIONS, type Condition } from "../model/schema/effect.ts";
import type { Placement } from "../model/spells/area.ts";
import { endRound, endTurn } from "../round/advance.ts";
import { condition, correct } from "../round/corrections.ts";
import { draw } from "../round/draw.ts";
import { initiative, resetRound } from "../round/initiative.ts";
import { intend } from "../round/intents.ts";
import { act, stand } from "../round/other-actions.ts";
import { trigger } from "../round/readied.ts";
import { review } from "../round/review.ts";
import { editSide } from "../round/roster.ts";
import { AWARENESS, start, SURPRISE_FACTORS, type Awareness, type SurpriseFactor } from "../round/surprise.ts";
import { INTENTS, READIED_DEEDS, SITUATIONS, type Intent, type Readied, type Situation } from "../state/fight.ts";
import { area } from "./magic-commands.ts";
import type { Commands } from "./registry.ts";
import type { CreatureId } from "./requests.ts";

export interface RoundRequests {
  condition: { who: CreatureId; add?: Condition; remove?: Condition; source?: CreatureId };
  /** Sides roll for surprise in the order given. A side left out is aware. */
  start: { sides?: { side: string; awareness: Awareness; factors?: SurpriseFactor[]; modifier?: number }[] };
  /** Rolls for the listed `sides`, or for all that have no die. `faces` gives physical rolls instead. */
  initiative: {
    sides?: string[];
    faces?: Record<string, number>;
    /** Where combatants roll their own: these, and a physical roll for them. */
    who?: CreatureId[];
    face?: number;
  };
  /** Where everyone declares: what each will do this round, in place of any spell. */
  intend: { who: CreatureId | CreatureId[]; intent: Intent };
  /** Makes exactly these weapons ready. */
  draw: { who: CreatureId; weapons: string[] };
  act:
    | { who: CreatureId; action: (typeof PLAIN_ACTIONS)[number] }
    | { who: CreatureId; action: "tend" | "help"; target: CreatureId }
    | { who: CreatureId; action: "ready"; deed: Readied["deed"]; trigger: string };
  stand: { who: CreatureId };
  /** Takes a readied action. */
  trigger: { who: CreatureId; targets?: CreatureId[]; item?: string; area?: Placement };
  endTurn: { who: CreatureId | CreatureId[] };
  endRound: object;
  /** Makes the side if it is new. */
  editSide: {
    side: string;
    name?: string;
    enemies?: string[];
    situations?: Situation[];
    members?: CreatureId[];
    remove?: boolean;
  };
  correct: {
    who: CreatureId;
    count?: number;
    moved?: number;
    reacted?: boolean;
    interacted?: boolean;
    acted?: boolean;
    done?: boolean;
  };
  /** Takes back the round's dice and reopens declarations. */
  resetRound: object;
  /** Catches up with changes made by hand, and with the clock. `hurt` have lost hit points that way. */
  review: { who?: CreatureId[]; hurt?: boolean };
}

const PLAIN_ACTIONS = ["withdraw", "set", "sustain", "parry", "reload", "escape", "interact", "other"] as const;

const side: FieldTest = (value) =>
  typeof value === "string" && /^[\w-]{1,40}$/.test(value) && !(value in {}) && !value.startsWith("-");
const watch = shaped({
  side,
  awareness: oneOf(AWARENESS),
  "factors?": listOf(oneOf(Object.keys(SURPRISE_FACTORS))),
  "modifier?": modifier,
});
const faces: FieldTest = (value) =>
  isData(value) && Object.entries(value).every(([id, face]) => side(id) && whole(1, 10)(face));

export const ROUND_COMMANDS: Commands<RoundRequests> = {
  condition: {
    rule: condition,
    shape: { who: text, "add?": oneOf(CONDITIONS), "remove?": oneOf(CONDITIONS), "source?": text },
  },
  start: { rule: start, gmOnly: true, shape: { "sides?": listOf(watch) } },
  initiative: {
    rule: initiative,
    shape: { "sides?": listOf(side), "faces?": faces, "who?": listOf(text), "face?": whole(1, 20) },
  },
  intend: { rule: intend, shape: { who: several, intent: oneOf(INTENTS) } },
  draw: { rule: draw, shape: { who: text, weapons: listOf(text) } },
  act: {
    rule: act,
    shape: { who: text, action: oneOf([...PLAIN_ACTIONS, "tend", "help", "ready"]) },
    byAction: { tend: { target: text }, help: { target: text }, ready: { deed: oneOf(READIED_DEEDS), trigger: text } },
  },
  stand: { rule: stand, shape: { who: text } },
  trigger: { rule: trigger, shape: { who: text, "targets?": listOf(text), "item?": text, "area?": area } },
  endTurn: { rule: endTurn, shape: { who: several } },
  endRound: { rule: endRound, gmOnly: true, shape: {} },
  editSide: {
    rule: editSide,
    gmOnly: true,
    shape: {
      side,
      "name?": text,
      "enemies?": listOf(side),
      "situations?": listOf(oneOf(Object.keys(SITUATIONS))),
      "members?": listOf(text),
      "remove?": flag,
    },
  },
  correct: {
    rule: correct,
    gmOnly: true,
    shape: {
      who: text,
      "count?": whole(-99, 99),
      "moved?": between(0, 999),
      "reacted?": flag,
      "interacted?": flag,
      "acted?": flag,
      "done?": flag,
    },
  },
  resetRound: { rule: resetRound, gmOnly: true, shape: {} },
  review: { rule: review, forAll: true, timeless: true, shape: { "who?": listOf(text), "hurt?": flag } },
};
