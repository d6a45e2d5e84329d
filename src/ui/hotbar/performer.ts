import { showRefusal } from "../../commands/result.ts";
import { refusal, type Refusal } from "../../rules/core/refusal.ts";

/** Whom a button acts for: the selected tokens, else the user's character. */
export function performers(): Actor.Implementation[] {
  const selected = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);
  return selected.length > 0 ? selected : game.user.character ? [game.user.character] : [];
}

function whyNotOne(actors: Actor.Implementation[]): Refusal | null {
  if (actors.length === 0) return refusal("nobodySelected");
  if (actors.length > 1) return refusal("severalSelected");
  return actors.every(({ isOwner }) => isOwner) ? null : refusal("notYours");
}

/** For what only one creature can do at a time. Tells the user when there is no such creature. */
export function solePerformer(): Actor.Implementation | null {
  const actors = performers();
  const why = whyNotOne(actors);
  if (why) showRefusal(why);
  return why ? null : (actors[0] ?? null);
}
