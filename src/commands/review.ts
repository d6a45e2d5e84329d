import { combatantOf, combatOf, isActor } from "../documents/creatures.ts";
import { LONGEST_LIST } from "../rules/core/schemas.ts";
import type { ReviewRequest } from "../rules/round/review.ts";
import { attempt } from "./perform.ts";
import { showRefusal } from "./result.ts";

// Changes made by hand, through Foundry's own controls, have consequences too. Each one is followed by a review.

/** Nobody would think to ask again, so these refusals are tried again. */
const PASSING = ["tableChanged", "notWritten"];
const MOST_TRIES = 4;

/** Resolves to whether it was done. With no GM the edit itself still stands, and is reviewed when one arrives. */
export async function review(details: ReviewRequest, combat: Combat.Implementation | null = null): Promise<boolean> {
  const request = { command: "review", ...details } as const;
  let reply = await attempt(request, combat);
  for (let tries = 1; tries < MOST_TRIES && "reason" in reply && PASSING.includes(reply.reason); tries++)
    reply = await attempt(request, combat);
  if ("reason" in reply && reply.reason !== "noGM") showRefusal(reply);
  return !("reason" in reply);
}

/** One card for all who are in no fight, and one for each fight. */
export async function reviewCreatures(ids: string[]): Promise<void> {
  const groups = new Map<Combat.Implementation | null, string[]>();
  for (const id of new Set(ids)) groups.set(combatOf([id]), [...(groups.get(combatOf([id])) ?? []), id]);
  const reviews = [...groups.values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / LONGEST_LIST) }, () =>
      review({ who: group.splice(0, LONGEST_LIST) }),
    ),
  );
  await Promise.all(reviews);
}

export function reviewActor(actor: unknown): void {
  if (isActor(actor) && !actor.pack && actor.toRules()) void review({ who: [combatantOf(actor)] });
}
