import type { Requests } from "../play/requests.ts";
import type { World } from "../play/world.ts";
import { takeUp } from "./meeting.ts";

export function engage(world: World, { answers, ...data }: Requests["engage"]): void {
  takeUp(world, answers);
  world.title = { key: "encounter" };
  world.note(data.placed < data.number ? "engagedSome" : "engaged", { data, gmOnly: true });
}
