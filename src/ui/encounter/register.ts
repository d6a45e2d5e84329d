import { busyWith } from "../../commands/busy.ts";
import { combatOf } from "../../documents/creatures.ts";
import type { Meeting } from "../../rules/campaign/encounters/encounter.ts";
import { registerOffer } from "../chat/offers.ts";
import { say } from "../common/format.ts";
import { addHudButton } from "../controls/token-hud.ts";
import { disengage, engage } from "./engage.ts";
import { meetTokens, meetWanderers, parleyDialog, selectedTokens } from "./meet.ts";

function addEncounterButton({ document: token }: { document: TokenDocument | undefined }, hud: HTMLElement): void {
  if (!game.user.isGM || !token?.actor?.toRules() || token.actor.hasPlayerOwner || combatOf([token.uuid])) return;
  addHudButton(hud, "sf-meet", "fa-comments", say("Encounter.roll"), () =>
    meetTokens([...new Set([token, ...selectedTokens()])]),
  );
}

export function registerEncounter(): void {
  registerOffer("encounter", ({ data }, { card, line }) => meetWanderers(String(data?.party), { card: card.id, line }));
  registerOffer("parley", ({ data }, { card, line }) => parleyDialog(data as Meeting, { card: card.id, line }));
  registerOffer("fight", ({ data }, { card, line }) => engage(data as Meeting, { card: card.id, line }));
  Hooks.on("renderTokenHUD", addEncounterButton);
  Hooks.on("updateChatMessage", ({ card }, changed, _options, userId) => {
    const undone = foundry.utils.getProperty(changed, "system.undone") === true;
    // The same GM's other tab may get there first.
    if (undone && card?.report.command === "engage" && userId === game.userId)
      void busyWith(disengage(card).catch(console.warn));
  });
}
