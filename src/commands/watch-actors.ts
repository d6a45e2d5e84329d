import { EffectModel } from "../data/effect.ts";
import { actorsWithEffects } from "../documents/creatures.ts";
import { reviewActor } from "./review.ts";
import { OWN_WRITE } from "./writes.ts";

function hasExpired({ effects }: Actor.Implementation): boolean {
  return effects.some(
    ({ system, active }: { system: unknown; active: boolean }) =>
      active && system instanceof EffectModel && system.endsAt !== null && system.endsAt <= game.time.worldTime,
  );
}

function expireEverywhere(): void {
  if (!game.user.isActiveGM) return;
  for (const actor of actorsWithEffects().filter(hasExpired)) reviewActor(actor);
}

export function watchActors(): void {
  // Only the client that makes an edit sees the value before it.
  const edited = new Map<string, { hurt: boolean }>();
  Hooks.on("preUpdateActor", (actor, changed, options) => {
    const hp: unknown = foundry.utils.getProperty(changed, "system.hp");
    const timer: unknown = foundry.utils.getProperty(changed, "system.deathTimer");
    if ((hp === undefined && timer === undefined) || OWN_WRITE in options) return;
    const [was, now] = [actor._source, changed].map((data) =>
      Number(foundry.utils.getProperty(data, "system.hp.value")),
    );
    edited.set(actor.uuid, { hurt: Number(now) < Number(was) });
  });
  Hooks.on("updateActor", (actor) => {
    const edit = edited.get(actor.uuid);
    edited.delete(actor.uuid);
    if (edit) reviewActor(actor, edit.hurt);
  });
  const onEffect = (effect: ActiveEffect, options: object, userId: string): void => {
    if (userId === game.userId && !(OWN_WRITE in options)) reviewActor(effect.parent);
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, _changed, options, userId) => {
    onEffect(effect, options, userId);
  });
  Hooks.on("updateWorldTime", expireEverywhere);
  expireEverywhere();
}
