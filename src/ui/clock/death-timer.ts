import type { Sheet } from "../../rules/model/schema/actor.ts";
import { vitality } from "../../rules/resolve/damage/vitality.ts";
import { say } from "../format.ts";

/** Blank for a creature with no death timer running or stopped. */
export function timerText(sheet: Sheet): string {
  if (sheet.type !== "character" || sheet.deathTimer === null || vitality(sheet) !== "dying") return "";
  if (sheet.wounds === "tended") return say("Clock.stable");
  return say(sheet.deathTimer === 1 ? "Clock.lastRound" : "Clock.roundsLeft", { rounds: sheet.deathTimer });
}
