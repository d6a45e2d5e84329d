import { actorOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { CLAIMS, partyOwed, type Claim } from "../../rules/campaign/spoils/unclaimed.ts";
import type { NoteLine, Offer } from "../../rules/state/report.ts";
import { openLevelUp } from "../character/level-up.ts";
import { redrawOffers } from "../chat/card.ts";
import { registerOffer } from "../chat/offers.ts";
import { watchDepartures } from "./fight-end.ts";
import { openClaim } from "./unclaimed.ts";

export function registerSpoils(): void {
  watchDepartures();
  for (const claim of CLAIMS) {
    const stands = (offer: Offer): boolean => isUnclaimed(offer, claim);
    registerOffer(claim, (_offer, { card }) => openClaim(card.id, claim), stands);
  }
  registerOffer("levelUp", gainLevel, isYetToGain);
  // A client that has drawn no card has none to redraw.
  Hooks.once("renderChatMessageHTML", watchOffers);
}

function watchOffers(): void {
  Hooks.on("updateItem", ({ type }) => {
    if (type === "class") redrawOffers();
  });
  for (const hook of ["updateActor", "deleteActor"] as const) {
    Hooks.on(hook, ({ type }: Actor.Implementation) => {
      if (type === "party") redrawOffers();
    });
  }
}

/** A card that names no offer holds the spoils itself, and its button goes when its line is settled. */
function isUnclaimed({ data }: Offer, claim: Claim): boolean {
  return data?.offer === undefined || partyOwed(readState(null), String(data.offer), claim) !== undefined;
}

async function gainLevel({ data }: Offer): Promise<void> {
  const actor = actorOf(String(data?.actor));
  if (actor) await openLevelUp(actor, String(data?.item));
}

function isYetToGain({ data }: Offer, line: NoteLine): boolean {
  const held = actorOf(String(data?.actor))?.items.get(String(data?.item))?.toRules();
  return held?.type === "class" && held.level < Number(line.data?.level);
}
