import { PartyModel } from "../data/party.ts";

export function parties(): Actor.Implementation[] {
  return game.actors.filter(({ system }: { system: unknown }) => system instanceof PartyModel);
}
