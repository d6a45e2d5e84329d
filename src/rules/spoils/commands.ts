import { someCoins } from "../character/coins.ts";
import { isData } from "../play/changes.ts";
import { flag, listOf, oneOf, shaped, text, whole, type Shape, type Test } from "../play/shapes.ts";
import { award, MOST_EXPERIENCE } from "./award.ts";
import { offerSpoils } from "./foes.ts";
import { MOST_CREATURES, rollTreasure } from "./hoard.ts";
import { loot } from "./loot.ts";
import { FATES, type SpoilsRequests } from "./requests.ts";
import { discard, putInStash, sell, splitCoins, takeFromStash } from "./stash.ts";

/** Only a GM sends items, and the data model checks each one as it is written. */
const possession: Test = (value) => isData(value) && "carry" in value && typeof value.name === "string";
const prize = shaped({ weight: whole(1, 100_000), "item?": possession, "table?": text });
const tables: Test = (value) => isData(value) && Object.values(value).every(listOf(prize));
const prose: Test = (value) => typeof value === "string";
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
});
const handling = { party: text, who: text, item: text, "quantity?": whole(1, 9999) };

export const SPOILS_SHAPES: Record<keyof SpoilsRequests, Shape> = {
  offerSpoils: { foes: listOf(foe), fought: listOf(text) },
  award: { "party?": text, "offer?": text, "foes?": places, "story?": experience, "sharers?": listOf(text) },
  loot: { party: text, offer: text, carried: places, lairs: places, gear: listOf(prose), tables },
  rollTreasure: { party: text, letters: text, "creatures?": whole(1, MOST_CREATURES), "electrum?": flag, tables },
  takeFromStash: handling,
  putInStash: handling,
  sell: { party: text, "item?": text },
  discard: { party: text, item: text },
  splitCoins: { party: text, "sharers?": listOf(text) },
};

const FOR_GM = { offerSpoils, award, loot, rollTreasure, sell, discard };

export const SPOILS_GM_ONLY = Object.keys(FOR_GM) as (keyof typeof FOR_GM)[];
export const SPOILS_RULES = { ...FOR_GM, takeFromStash, putInStash, splitCoins };
