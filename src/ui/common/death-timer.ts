import type { ActorData } from "../../rules/model/schema/actor.ts";
import { vitality } from "../../rules/resolve/damage/vitality.ts";
import { say } from "./format.ts";

/** Blank for a creature with no death timer running or stopped. */
export function timerText(actorData: ActorData): string {
  if (actorData.type !== "character" || actorData.deathTimer === null || vitality(actorData) !== "dying") return "";
  if (actorData.wounds === "tended") return say("Clock.stable");
  return say(actorData.deathTimer === 1 ? "Clock.lastRound" : "Clock.roundsLeft", { rounds: actorData.deathTimer });
}
