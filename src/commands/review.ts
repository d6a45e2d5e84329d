import { creatureOf, isActor } from "../documents/creatures.ts";
import type { Requests } from "../rules/play/requests.ts";
import { attempt } from "./perform.ts";
import { turnDown } from "./result.ts";

// Changes made by hand, through Foundry's own controls, have consequences too. Each one is followed by a review.

/** With no GM the edit itself still stands, and is reviewed when one arrives. */
export async function review(details: Requests["review"], combat: Combat.Implementation | null = null): Promise<void> {
  const request = { command: "review", ...details } as const;
  let reply = await attempt(request, combat);
  if ("reason" in reply && reply.reason === "tableChanged") reply = await attempt(request, combat);
  if ("reason" in reply && reply.reason !== "noGM") turnDown(reply);
}

export function reviewActor(actor: unknown, hurt = false): void {
  if (isActor(actor) && !actor.pack && actor.toSheet()) void review({ who: [creatureOf(actor)], hurt });
}
