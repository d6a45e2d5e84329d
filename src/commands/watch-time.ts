import { hasExpiredEffect, timedActors } from "../documents/clock.ts";
import { combatantOf } from "../documents/creatures.ts";
import { zonesOn } from "../documents/zones.ts";
import { reviewCreatures } from "./review.ts";
import { shines } from "./watch-light.ts";

/** For time that no command has passed, such as a calendar module's. All that it does goes on one card. */
function catchUpWithTime(): void {
  if (!game.user.isActiveGM) return;
  const due = timedActors().filter((actor) => hasExpiredEffect(actor) || shines(actor));
  const spent = game.scenes.contents
    .flatMap(zonesOn)
    .filter(([, { endsAt }]) => endsAt !== null && endsAt <= game.time.worldTime);
  void reviewCreatures([...due.map(combatantOf), ...spent.map(([, { caster }]) => caster)]);
}

export function watchTime(): void {
  // A fight that was behind the world's time has caught up once it is over.
  for (const hook of ["updateWorldTime", "deleteCombat"] as const) Hooks.on(hook, catchUpWithTime);
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) catchUpWithTime();
  });
  catchUpWithTime();
}
