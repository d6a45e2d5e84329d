import { saveSetting, setting } from "../data/settings.ts";
import { actorsWithEffects, combatantOf, isActor } from "../documents/creatures.ts";
import { beat, BEAT } from "../rules/core/play-clock.ts";
import { flamesOf, isFlameEffect } from "../rules/resolve/light/flames.ts";
import { onceAfterBatch } from "./busy.ts";
import { reviewActor, reviewCreatures } from "./review.ts";
import { OWN_WRITE } from "./writes.ts";

export const shines = ({ effects }: Actor.Implementation): boolean => effects.some(({ id }) => isFlameEffect(id ?? ""));

function burnsInRealTime(actor: Actor.Implementation): boolean {
  const actorData = shines(actor) ? actor.toRules() : null;
  return actorData !== null && flamesOf(actorData).some(({ flame }) => flame.clock === "realTime");
}

/** A review that finds nothing to do writes nothing. */
function reviewLights(): void {
  if (game.user.isActiveGM) void reviewCreatures(actorsWithEffects().filter(shines).map(combatantOf));
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Every GM's client keeps the timer, since the active GM may leave. With nothing alight there is none. */
async function keepTime(): Promise<void> {
  if (!game.user.isGM) return;
  const running = !game.paused && actorsWithEffects().some(burnsInRealTime);
  const [stored, now] = [setting("playClock"), game.time.serverTime];
  const clock = game.user.isActiveGM ? beat(stored, now, running) : null;
  clearTimeout(timer);
  if (running) timer = setTimeout(tend, Math.max(((clock ?? stored).at ?? now) + BEAT * 1000 - now, 1000));
  if (clock) await saveSetting("playClock", clock);
}

/** A batch of many items needs one look. */
const keepTimeSoon = onceAfterBatch(keepTime);

function tend(): void {
  reviewLights();
  keepTimeSoon();
}

/** An item that is packed, deleted or dropped on a sheet by hand may take a flame with it. */
function onItem(item: Item.Implementation, options: object, userId: string): void {
  keepTimeSoon();
  const [actor, rules]: [unknown, ReturnType<typeof item.toRules>] = [item.parent, item.toRules()];
  if (userId !== game.userId || OWN_WRITE in options || rules?.type !== "gear" || !isActor(actor)) return;
  if (rules.flame.effect || shines(actor)) reviewActor(actor);
}

export function watchLight(): void {
  Hooks.on("createItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("updateItem", (item, _changed, options, userId) => {
    onItem(item, options, userId);
  });
  for (const hook of ["pauseGame", "createSetting", "updateSetting"] as const) Hooks.on(hook, tend);
  keepTimeSoon();
}
