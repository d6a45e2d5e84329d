import { EffectModel } from "../data/effect.ts";
import { option } from "../data/settings.ts";
import { combatOf } from "../documents/creatures.ts";
import { glance } from "../documents/table.ts";
import { zonesOn } from "../documents/zones.ts";
import { caughtIn } from "../rules/magic/caught.ts";
import { afterThisBatch, busyWith } from "./busy.ts";
import { attempt } from "./perform.ts";
import { turnDown } from "./result.ts";
import { OWN_WRITE } from "./writes.ts";

// Every command brings the lasting areas up to date. These are the changes that no command follows by itself.

const isActiveGM = (): boolean => game.users.activeGM?.isSelf ?? false;

/** With no GM a player can still see to their own creature. The rest waits until one arrives. */
async function review(who: string[]): Promise<void> {
  const reply = await attempt({ command: "review", who }, null);
  if ("reason" in reply && reply.reason !== "noGM") turnDown(reply);
}

function isHeldByZone(actor: Actor.Implementation | null): boolean {
  return (
    actor?.effects.some(({ system }: { system: unknown }) => system instanceof EffectModel && system.zone !== "") ??
    false
  );
}

const waiting = new Set<Scene>();

/** Looks at those who are in one of the scene's areas, and those who were. */
function reviewScene(scene: Scene | null): void {
  if (!scene || !isActiveGM() || waiting.has(scene)) return;
  waiting.add(scene);
  const soon = afterThisBatch().then(() => {
    waiting.delete(scene);
    const zones = zonesOn(scene);
    const inside = zones.flatMap(([, zone]) => caughtIn(glance(null), zone.scene, zone.area).map(({ id }) => id));
    const held = scene.tokens.filter(({ actor }) => isHeldByZone(actor)).map(({ uuid }) => uuid);
    return zones.length + held.length > 0 ? review([...new Set([...inside, ...held])]) : undefined;
  });
  void busyWith(soon);
}

function hasZones(scene: Scene | null): scene is Scene {
  return scene !== null && zonesOn(scene).length > 0;
}

function onTokenChange(token: TokenDocument, changed: object, options: object, userId: string): void {
  const has = (...keys: string[]): boolean => keys.some((key) => key in changed);
  // A move in a fight is a command, so that undoing it also undoes what came of it.
  const recorded = option("movement") !== "off" && combatOf([token.uuid]) !== null;
  const shifted = has("width", "height") || (!recorded && has("x", "y", "elevation", "level"));
  if (!shifted || OWN_WRITE in options || !hasZones(token.parent)) return;
  if (game.users.activeGM) reviewScene(token.parent);
  else if (userId === game.userId) void busyWith(afterThisBatch().then(() => review([token.uuid])));
}

function endSpentZones(): void {
  const isSpent = (scene: Scene): boolean =>
    zonesOn(scene).some(([, { endsAt }]) => endsAt !== null && endsAt <= game.time.worldTime);
  for (const scene of game.scenes.filter(isSpent)) reviewScene(scene);
}

export function watchZones(): void {
  const onRegion = ({ parent }: RegionDocument, options: object): void => {
    if (!(OWN_WRITE in options)) reviewScene(parent);
  };
  Hooks.on("createRegion", onRegion);
  Hooks.on("deleteRegion", onRegion);
  Hooks.on("updateRegion", (region, _changed, options) => {
    onRegion(region, options);
  });
  Hooks.on("updateToken", onTokenChange);
  // An opened door lets an area through.
  for (const hook of ["createToken", "createWall", "updateWall", "deleteWall"] as const) {
    Hooks.on(hook, ({ parent }: { parent: Scene | null }) => {
      if (hasZones(parent)) reviewScene(parent);
    });
  }
  Hooks.on("deleteToken", ({ actorLink, actor }) => {
    if (actorLink && actor && isActiveGM() && isHeldByZone(actor)) void review([actor.uuid]);
  });
  Hooks.on("updateWorldTime", endSpentZones);
  for (const scene of game.scenes.filter(hasZones)) reviewScene(scene);
}
