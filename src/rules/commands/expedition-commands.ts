import { joinParty, LARGEST_PARTY, leaveParty, march, setRole } from "../campaign/party/membership.ts";
import { drawOut, payIn } from "../campaign/party/purse.ts";
import { passTime, type PassTimeRequest } from "../campaign/time/pass-time.ts";
import { rest, type RestRequest } from "../campaign/time/rest.ts";
import { REST_KINDS } from "../campaign/time/rest-methods.ts";
import { between, flag, listOf, oneOf, shaped, text, whole } from "../core/schemas.ts";
import { DAY, MINUTE, MOST_DAYS } from "../core/time.ts";
import { someCoins, type Purse } from "../model/schema/coins.ts";
import { ROLES, type Role } from "../model/schema/party.ts";
import { MEMORY_COMMANDS } from "./memory-commands.ts";
import type { Commands } from "./registry.ts";

/** `actor` and `actors` are actors' UUIDs, as the party lists them. */
export interface ExpeditionRequests {
  joinParty: { party: string; actors: string[]; role?: Role; employer?: string };
  leaveParty: { party: string; actor: string };
  setRole: { party: string; actor: string; role: Role; employer?: string };
  /** `place` counts from 0 at the front. */
  march: { party: string; actor: string; place: number };
  payIn: { party: string; who: string; coins: Partial<Purse> };
  drawOut: { party: string; who: string; coins: Partial<Purse> };
  passTime: PassTimeRequest;
  rest: RestRequest;
}

export const EXPEDITION_COMMANDS: Commands<ExpeditionRequests> = {
  joinParty: {
    rule: joinParty,
    gmOnly: true,
    shape: { party: text, actors: listOf(text, 1), "role?": oneOf(ROLES), "employer?": text },
  },
  leaveParty: { rule: leaveParty, gmOnly: true, shape: { party: text, actor: text } },
  setRole: { rule: setRole, gmOnly: true, shape: { party: text, actor: text, role: oneOf(ROLES), "employer?": text } },
  march: { rule: march, shape: { party: text, actor: text, place: whole(0, LARGEST_PARTY) } },
  payIn: { rule: payIn, forAll: true, shape: { party: text, who: text, coins: someCoins } },
  drawOut: { rule: drawOut, forAll: true, shape: { party: text, who: text, coins: someCoins } },
  passTime: {
    rule: passTime,
    wholeParty: true,
    gmOnly: true,
    forAll: true,
    shape: { party: text, "minutes?": whole(1, (MOST_DAYS * DAY) / MINUTE), "safe?": flag },
  },
  rest: {
    rule: rest,
    wholeParty: true,
    gmOnly: true,
    forAll: true,
    shape: {
      party: text,
      "kind?": oneOf(REST_KINDS),
      "count?": whole(0, MOST_DAYS),
      "safe?": flag,
      "board?": flag,
      "disturbed?": flag,
      "studies?": listOf(shaped(MEMORY_COMMANDS.memorize.shape)),
      "card?": text,
      "slept?": between(-DAY, DAY),
    },
  },
};
