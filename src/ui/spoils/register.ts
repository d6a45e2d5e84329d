import { actorOf } from "../../documents/creatures.ts";
import { parties } from "../../documents/parties.ts";
import { openLevelUp } from "../character/level-up.ts";
import { registerOffer } from "../chat/offers.ts";
import { awardDialog } from "./award-dialog.ts";
import { watchFightsEnd } from "./fight-end.ts";
import { lootDialog } from "./loot-dialog.ts";

export function registerSpoils(): void {
  watchFightsEnd();
  registerOffer("award", ({ data }, { card }) => awardDialog(partyOf(data?.fought as string[]), card.id));
  registerOffer("loot", ({ data }, { card }) => lootDialog(partyOf(data?.fought as string[]), card.id));
  registerOffer("levelUp", async ({ data }) => {
    const actor = actorOf(String(data?.actor));
    if (actor) await openLevelUp(actor, String(data?.item));
  });
}

/** Of several parties, the one that these characters march in. */
function partyOf(fought: string[]): Actor.Implementation | undefined {
  return parties().find((party) => party.toParty()?.members.some(({ actor }) => fought.includes(actor)));
}
