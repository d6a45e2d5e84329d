/** Hit point maximums follow the rule options, so call this when those change. Nothing is written. */
export function resetCharacters(): void {
  for (const actor of game.actors) if (actor.type === "character") actor.reset();
}
