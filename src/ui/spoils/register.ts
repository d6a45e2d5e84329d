import { actorOf } from "../../documents/creatures.ts";
import { parties } from "../../documents/parties.ts";
import type { NoteLine, Offer } from "../../rules/play/card.ts";
import { openLevelUp } from "../character/level-up.ts";
import { redrawOffers } from "../chat/card.ts";
import { registerOffer } from "../chat/offers.ts";
import { awardDialog } from "./award-dialog.ts";
import { watchFightsEnd } from "./fight-end.ts";
import { lootDialog } from "./loot-dialog.ts";

export function registerSpoils(): void {
  watchFightsEnd();
  registerOffer("award", ({ data }, { card }) => awardDialog(partyOf(data?.fought as string[]), card.id));
  registerOffer("loot", ({ data }, { card }) => lootDialog(partyOf(data?.fought as string[]), card.id));
  registerOffer("levelUp", gainLevel, isYetToGain);
  Hooks.on("updateItem", ({ type }) => {
    if (type === "class") redrawOffers();
  });
}

async function gainLevel({ data }: Offer): Promise<void> {
  const actor = actorOf(String(data?.actor));
  if (actor) await openLevelUp(actor, String(data?.item));
}

function isYetToGain({ data }: Offer, line: NoteLine): boolean {
  const held = actorOf(String(data?.actor))?.items.get(String(data?.item))?.toRules();
  return held?.type === "class" && held.level < Number(line.data?.level);
}

/** Of several parties, the one that these characters march in. */
function partyOf(fought: string[]): Actor.Implementation | undefined {
  return parties().find((party) => party.toParty()?.members.some(({ actor }) => fought.includes(actor)));
}
