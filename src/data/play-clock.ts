import { playedBy } from "../rules/core/play-clock.ts";
import type { Times } from "../rules/resolve/light/light-clocks.ts";
import { setting } from "./settings.ts";

/** The seconds of real time for which the game has been played by real-time light. */
export function played(): number {
  return playedBy(setting("playClock"), game.time.serverTime);
}

export function timesNow(): Times {
  return { time: game.time.worldTime, played: played() };
}
