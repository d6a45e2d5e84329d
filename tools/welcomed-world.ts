import { newWorld } from "./host/server/new-world.ts";
import type { World } from "./host/server/protocol.ts";

/** An empty world whose GM has had the system's welcome card already, so that its chat starts empty. */
export function welcomedWorld(): World {
  return { ...newWorld(), settings: { "speed-factor.welcomed": true } };
}
