import { sum } from "../../rules/core/numbers.ts";
import { rationsOf } from "../../rules/model/inventory/supplies.ts";
import type { Party } from "../../rules/model/schema/party.ts";
import { lightOf, LOW, magicLightOf, sparesOf, timesOf } from "../../rules/resolve/light/flames.ts";
import type { Draft } from "../../rules/state/draft.ts";
import { say } from "../common/format.ts";
import { timeText } from "../controls/light.ts";
import { daysText, paceOf, type MarchingMember } from "../party-members/members.ts";

interface Vital {
  key: string;
  value: string;
  tip: string;
  warns?: boolean;
}

function pace(living: MarchingMember[]): Vital {
  const value = Math.min(...living.map(paceOf));
  const names = living.filter((each) => paceOf(each) === value).map(({ actor }) => actor.name);
  return {
    key: "pace",
    value: String(value),
    tip: say("Party.paceTip", { names: names.join(", ") }),
    warns: value === 0,
  };
}

/** A torch goes on burning beside its dead bearer. */
function light(draft: Draft, marchers: MarchingMember[]): Vital {
  const burning = marchers
    .flatMap(({ actorData }) => lightOf(actorData, timesOf(draft)) ?? [])
    .filter(({ lit }) => lit);
  const spells = marchers.flatMap(({ actorData }) => magicLightOf(actorData, draft.clock.time));
  const longest = Math.max(0, ...burning.map(({ left }) => left), ...spells);
  const count = sum(marchers.flatMap(({ actorData }) => sparesOf(actorData)).map(({ quantity }) => quantity));
  return {
    key: "light",
    value: longest > 0 ? timeText(longest) : say("Party.dark"),
    tip: say("Party.lightTip", { count }),
    warns: longest <= LOW,
  };
}

function food(party: Party, living: MarchingMember[]): Vital {
  const rations = sum([party, ...living.map(({ actorData }) => actorData)].map(rationsOf));
  const days = Math.floor(rations / living.length);
  return {
    key: "food",
    value: daysText(days),
    tip: say("Party.foodTip", { rations, mouths: living.length }),
    warns: days === 0,
  };
}

/** What limits the expedition: its slowest member, its light and its food. */
export function summaryOf(draft: Draft, party: Party, marchers: MarchingMember[]): object[] {
  const living = marchers.filter(({ dead }) => !dead);
  if (living.length === 0) return [];
  const vitals = [pace(living), light(draft, marchers), food(party, living)];
  return vitals.map((vital) => ({ ...vital, label: say(`Party.Column.${vital.key}`) }));
}
