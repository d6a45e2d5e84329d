import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { actorOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { partyWith } from "../../documents/parties.ts";
import { foesText } from "../../rules/campaign/spoils/foes.ts";
import { offered, partyOwed, unclaimedBy, yielding, type Claim } from "../../rules/campaign/spoils/unclaimed.ts";
import { refusalFrom } from "../../rules/core/refusal.ts";
import type { Party } from "../../rules/model/schema/party.ts";
import { say } from "../common/format.ts";
import type { PartyAction } from "../party-members/action.ts";
import { awardDialog } from "./award-dialog.ts";
import { lootDialog } from "./loot-dialog.ts";

const DIALOGS = { award: awardDialog, loot: lootDialog };

/** For the button on a fight's last card, and the one on the party's sheet. */
export async function openClaim(offer: string, claim: Claim): Promise<void> {
  const draft = readState(null);
  try {
    const spoils = offered(draft, offer, claim);
    const party = actorOf(partyOwed(draft, offer, claim)?.id ?? "") ?? partyWith(spoils.fought);
    await DIALOGS[claim](party, { offer, ...spoils });
  } catch (error) {
    showRefusal(refusalFrom(error));
  }
}

export function unclaimedRows(party: Party): object[] {
  return unclaimedBy(party).map(({ offer, claims, spoils }) => ({
    offer,
    name: spoils ? foesText(yielding(spoils.foes)) : say("Refusal.badSpoils", { id: offer }),
    buttons: spoils ? claims.map((claim) => ({ claim, label: say(`Offer.${claim}`) })) : [],
  }));
}

const offerAt = (target: HTMLElement): string => target.closest<HTMLElement>("[data-spoils]")?.dataset.spoils ?? "";

export const UNCLAIMED_ACTIONS: Record<string, PartyAction> = {
  claimSpoils: (_party, _event, target) => openClaim(offerAt(target), target.dataset.claim as Claim),
  dismissSpoils: ({ uuid: party }, _event, target) =>
    perform({ command: "dismissSpoils", party, offer: offerAt(target) }, null),
};
