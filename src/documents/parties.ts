import { PartyModel } from "../data/party.ts";

export function parties(): Actor.Implementation[] {
  return game.actors.filter(({ system }: { system: unknown }) => system instanceof PartyModel);
}

/** Of several parties, the first that any of these actors marches in. */
export function partyWith(actors: string[]): Actor.Implementation | undefined {
  return parties().find((party) => party.toParty()?.members.some(({ actor }) => actors.includes(actor)));
}
