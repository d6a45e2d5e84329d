import { discard, putInStash, sell, splitCoins, takeFromStash } from "../campaign/party/stash.ts";
import { award, MOST_EXPERIENCE } from "../campaign/spoils/award.ts";
import { MOST_CREATURES, rollTreasure } from "../campaign/spoils/hoard.ts";
import { loot } from "../campaign/spoils/loot.ts";
import { FATES, type SpoilsRequests } from "../campaign/spoils/records.ts";
import { dismissSpoils, offerSpoils } from "../campaign/spoils/unclaimed.ts";
import { isData } from "../core/changes.ts";
import { flag, listOf, oneOf, prose, shaped, text, whole, type FieldTest } from "../core/schemas.ts";
import { someCoins } from "../model/schema/coins.ts";
import { REWARDS } from "../model/schema/rewards.ts";
import type { Commands } from "./registry.ts";

/** Only a GM sends items, and the data model checks each one as it is written. */
const possession: FieldTest = (value) => isData(value) && "carry" in value && typeof value.name === "string";
const prize = shaped({ weight: whole(1, 100_000), "item?": possession, "table?": text });
const tables: FieldTest = (value) => isData(value) && Object.values(value).every(listOf(prize));
const experience = whole(0, MOST_EXPERIENCE);
const places = listOf(whole(0, 999));
const foe = shaped({
  actor: text,
  name: prose,
  fate: oneOf(FATES),
  hostile: flag,
  xp: experience,
  estimated: flag,
  treasure: prose,
  gear: listOf(possession),
  "coins?": someCoins,
  paid: shaped(Object.fromEntries(REWARDS.map((reward) => [reward, flag]))),
});
const handling = { party: text, who: text, item: text, "quantity?": whole(1, 9999) };

export const SPOILS_COMMANDS: Commands<SpoilsRequests> = {
  offerSpoils: { rule: offerSpoils, gmOnly: true, shape: { party: text, foes: listOf(foe), fought: listOf(text) } },
  dismissSpoils: { rule: dismissSpoils, gmOnly: true, shape: { party: text, offer: text } },
  award: {
    rule: award,
    gmOnly: true,
    shape: { "party?": text, "offer?": text, "foes?": places, "story?": experience, "sharers?": listOf(text) },
  },
  loot: {
    rule: loot,
    gmOnly: true,
    shape: { party: text, offer: text, carried: places, lairs: places, gear: listOf(prose), tables },
  },
  rollTreasure: {
    rule: rollTreasure,
    gmOnly: true,
    shape: { party: text, letters: text, "creatures?": whole(1, MOST_CREATURES), "electrum?": flag, tables },
  },
  takeFromStash: { rule: takeFromStash, forAll: true, shape: handling },
  putInStash: { rule: putInStash, forAll: true, shape: handling },
  sell: { rule: sell, gmOnly: true, shape: { party: text, "item?": text } },
  discard: { rule: discard, gmOnly: true, shape: { party: text, item: text } },
  splitCoins: { rule: splitCoins, forAll: true, shape: { party: text, "sharers?": listOf(text) } },
};
