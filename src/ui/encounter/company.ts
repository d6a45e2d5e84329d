import { actorOf } from "../../documents/creatures.ts";
import { parties } from "../../documents/parties.ts";

/** The party's tokens on a scene. With no party, they are those of the players' characters. */
export function partyTokens(scene: Scene | null | undefined, party: string): TokenDocument.Implementation[] {
  const members = actorOf(party)?.toParty()?.members;
  return (scene?.tokens.contents ?? []).filter(({ actor }) =>
    members
      ? members.some((member) => member.actor === actor?.uuid)
      : actor?.type === "character" && actor.hasPlayerOwner,
  );
}

/** The UUID of the party that is on this scene, or blank. */
export function partyHere(): string {
  const all = parties().map(({ uuid }) => uuid);
  const present = (party: string): boolean => partyTokens(canvas.scene, party).length > 0;
  return all.find(present) ?? (present("") ? "" : (all[0] ?? ""));
}
