import { type Source, type World, WORLD_DOCUMENTS } from "./protocol.ts";
import { USER_ROLES } from "./roles.ts";

export function newWorld(): World {
  const User = [
    { _id: "userGamemaster00", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#cc7a29" },
    { _id: "userAssistant000", name: "Assistant", role: USER_ROLES.ASSISTANT, color: "#9c5fd1" },
    { _id: "userPlayer000000", name: "Player", role: USER_ROLES.PLAYER, color: "#2f8fd6" },
    { _id: "userPlayerTwo000", name: "Player Two", role: USER_ROLES.PLAYER, color: "#3aa65c" },
  ];
  const empty = Object.fromEntries(WORLD_DOCUMENTS.map((name): [string, Source[]] => [name, []]));
  const documents = { ...(empty as World["documents"]), User };
  return { documents, settings: {}, worldTime: 0 };
}

/** An empty world whose GM has had the system's welcome card already, so that its chat starts empty. */
export function welcomedWorld(): World {
  return { ...newWorld(), settings: { "speed-factor.welcomed": true } };
}
