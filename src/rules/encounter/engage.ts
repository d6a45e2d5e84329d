import { takeUp } from "../campaign/encounters/encounter.ts";
import type { Requests } from "../commands/requests.ts";
import type { World } from "../state/draft.ts";

export function engage(world: World, { answers, ...data }: Requests["engage"]): void {
  takeUp(world, answers);
  world.title = { key: "encounter" };
  world.note(data.placed < data.number ? "engagedSome" : "engaged", { data, gmOnly: true });
}
