import { begunFights } from "../../documents/clock.ts";
import { HOUR, momentOf, TURN } from "../../rules/core/time.ts";
import { say } from "../common/format.ts";
import { run } from "../controls/controls.ts";
import type { PartyAction } from "../party-members/action.ts";
import { restDialog, skipDialog } from "./dialogs.ts";
import { firstAid, giveFirstAid } from "./first-aid.ts";
import { whyWaiting } from "./waiting.ts";

export function clockView(party: Actor.Implementation): object {
  const { day, time, turn } = momentOf(game.time.worldTime);
  const turns = HOUR / TURN;
  return {
    isGM: game.user.isGM,
    time,
    day: say("Clock.day", { day }),
    turn: say("Clock.turn", { turn, turns }),
    warning: game.user.isGM && whyWaiting(party, TURN),
    fights: game.user.isGM && begunFights().map(({ id, name }) => ({ id, label: say("Clock.endFight", { name }) })),
    firstAid: firstAid(party),
    pips: Array.from({ length: turns }, (_, index) => index < turn),
  };
}

export const CLOCK_ACTIONS: Record<string, PartyAction> = {
  passTurn: (party, event) => run(event, { command: "passTime", party: party.uuid }),
  skipTime: skipDialog,
  rest: restDialog,
  endFight: async (_party, _event, { dataset }) => game.combats.get(dataset.combat ?? "")?.endCombat(),
  firstAid: (_party, event, { dataset }) => giveFirstAid(event, dataset),
};
