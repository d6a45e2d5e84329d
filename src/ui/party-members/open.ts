import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { parties } from "../../documents/parties.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { openSheet } from "../common/core-sheet.ts";
import { say } from "../common/format.ts";
import { absentees } from "./members.ts";

/** Of several, the one that this user's own characters march in. */
function partyAtHand(): Actor.Implementation | undefined {
  const seen = parties().filter(({ visible }) => visible);
  const isOwn = (party: Actor.Implementation): boolean =>
    game.actors.some(
      ({ uuid, isOwner }) => isOwner && party.toParty()?.members.some(({ actor }) => actor === uuid) === true,
    );
  return seen.find(isOwn) ?? seen[0];
}

async function foundParty(): Promise<Actor.Implementation | undefined> {
  const data = { type: "party", name: say("Party.first"), img: "icons/svg/tower-flag.svg" } as Actor.CreateData;
  const party = await CONFIG.Actor.documentClass.create(data);
  const actors = party ? absentees(party) : [];
  if (party && actors.length > 0) await perform({ command: "joinParty", party: party.uuid, actors }, null);
  return party;
}

let founding: Promise<Actor.Implementation | undefined> | undefined;

/** A GM who has no party is given one of the players' characters, and only one however fast the clicks come. */
export async function theParty(): Promise<Actor.Implementation | undefined> {
  if (founding) return founding;
  const party = partyAtHand();
  if (party || !game.user.isGM) return party;
  return (founding = foundParty().finally(() => (founding = undefined)));
}

export async function openParty(party?: Actor.Implementation, tab?: string): Promise<void> {
  const chosen = party ?? (await theParty());
  if (!chosen) showRefusal(refusal("noPartyYet"));
  await openSheet(chosen, tab);
}
