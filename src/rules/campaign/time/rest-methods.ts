import type { RuleOptions } from "../../core/options.ts";
import { part, total, type Part } from "../../core/parts.ts";
import type { Rule } from "../../core/roll.ts";
import type { ActorData } from "../../model/schema/actor.ts";
import { checkAgainst, DIFFICULTIES } from "../../resolve/checks/against.ts";
import { dyingMethodOf } from "../../resolve/damage/dying.ts";
import { updateVitality, vitality } from "../../resolve/damage/vitality.ts";
import type { Creature, Draft } from "../../state/draft.ts";

/** Nights of eight hours, whole days in camp, or whole days in bed. */
export const REST_KINDS = ["nights", "days", "bed"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export interface Sleeper {
  creature: Creature;
  /** The nights or days of the rest for which it had food. */
  fed: number;
}

/** What a rest does for those who take it. */
interface RestMethod {
  kinds: readonly RestKind[];
  /** Whether a fight in the night can spoil it. */
  fragile: boolean;
  /** Returns whether the sleeper is rested enough to get spells back. */
  recover(draft: Draft, sleeper: Sleeper, rest: { kind: RestKind; disturbed: boolean }): Rule<boolean> | boolean;
}

export function hitPointsLost(actorData: ActorData): number {
  const dying = actorData.type === "character" && vitality(actorData) === "dying";
  return actorData.hp.max - (dying ? dyingMethodOf(actorData).floor(actorData) : actorData.hp.value);
}

/** Unlike a cure, this brings the unconscious back a point at a time. */
function healNaturally(draft: Draft, creature: Creature, earned: Part): void {
  const { actorData, id: who } = creature;
  const [lost, wasDown] = [hitPointsLost(actorData), vitality(actorData) === "dying"];
  const healed = total([earned, part("limit", Math.min(lost - earned.value, 0))]);
  if (healed.value <= 0) return;
  actorData.hp.value = actorData.hp.max - lost + healed.value;
  draft.note("healsNaturally", { who, sum: { ...healed, dice: [] }, tone: "good" });
  if (wasDown && vitality(actorData) === "alive") draft.note("comesTo", { who, tone: "good" });
  updateVitality(draft, creature);
}

const IN_BED = 3;

/** A hit point for each day with food, or three in bed. Hunger does not keep a caster from study. */
const SLOW: RestMethod = {
  kinds: REST_KINDS,
  fragile: false,
  recover(draft, { creature, fed }, { kind }) {
    healNaturally(draft, creature, kind === "bed" ? part("bedRest", fed * IN_BED) : part("rest", fed));
    return true;
  },
};

/** Eight hours and a ration restore everything. A fight puts one night in doubt, so a second makes it good. */
const OVERNIGHT: RestMethod = {
  kinds: ["nights", "days"],
  fragile: true,
  *recover(draft, { creature, fed }, { disturbed }) {
    const doubtful = disturbed && fed === 1;
    const rested = doubtful ? (yield* checkAgainst(draft, creature, "con", DIFFICULTIES.normal)).success : fed > 0;
    if (rested) healNaturally(draft, creature, part("rest", hitPointsLost(creature.actorData)));
    else draft.note("noBenefit", { who: creature.id, tone: "bad" });
    return rested;
  },
};

const METHODS: Record<RuleOptions["rest"], RestMethod> = { slow: SLOW, night: OVERNIGHT };

export function restMethodOf(options: RuleOptions): RestMethod {
  return METHODS[options.rest];
}
