import { EffectModel } from "../data/effect.ts";
import { creatureOf, everyActor, isActor } from "../documents/creatures.ts";
import type { Requests } from "../rules/play/requests.ts";
import { announce } from "./hooks.ts";
import { afterThisBatch, busyWith } from "./busy.ts";
import { attempt, perform } from "./perform.ts";
import { testRelay } from "./relay.ts";
import { turnDown } from "./result.ts";
import { OWN_WRITE } from "./writes.ts";

// Changes made by hand, through Foundry's own controls, have consequences too. Each one is followed by a review.

export const isActiveGM = (): boolean => game.users.activeGM?.isSelf ?? false;

/** With no GM the edit itself still stands, and is reviewed when one arrives. */
async function review(details: Requests["review"], combat: Combat.Implementation | null): Promise<void> {
  const request = { command: "review", ...details } as const;
  let reply = await attempt(request, combat);
  if ("reason" in reply && reply.reason === "tableChanged") reply = await attempt(request, combat);
  if ("reason" in reply && reply.reason !== "noGM") turnDown(reply);
}

const waiting = new Set<Combat.Implementation>();

/** Many combatants often change at once, and need only one review. */
function reviewFight(combat: Combat.Implementation | null): void {
  if (!combat || !isActiveGM() || waiting.has(combat)) return;
  waiting.add(combat);
  const soon = afterThisBatch().then(() => {
    waiting.delete(combat);
    return game.combats.has(combat.id ?? "") ? review({}, combat) : undefined;
  });
  void busyWith(soon);
}

export function reviewActor(actor: unknown, hurt = false): void {
  if (isActor(actor) && !actor.pack && actor.toSheet()) void review({ who: [creatureOf(actor)], hurt }, null);
}

function hasExpired({ effects }: Actor.Implementation): boolean {
  return effects.some(
    ({ system, active }: { system: unknown; active: boolean }) =>
      active && system instanceof EffectModel && system.endsAt !== null && system.endsAt <= game.time.worldTime,
  );
}

function expireEverywhere(): void {
  if (!isActiveGM()) return;
  for (const actor of everyActor().filter(hasExpired)) reviewActor(actor);
}

const deadlines = new Map<Combat.Implementation, ReturnType<typeof setTimeout>>();

/** Every GM's client keeps the timer, since the active GM may leave before it runs out. */
function watchDeadline(combat: Combat.Implementation): void {
  clearTimeout(deadlines.get(combat));
  deadlines.delete(combat);
  const { halt } = combat.fight;
  if (!halt || !game.user.isGM) return;
  const lapse = (): void => {
    reviewFight(combat);
    if (game.combats.has(combat.id ?? "")) watchDeadline(combat);
  };
  deadlines.set(combat, setTimeout(lapse, Math.max(halt.deadline - game.time.serverTime, 1000)));
}

/** The cards that showed nothing were kept only for stepping back through this fight. */
async function clearUp(combat: Combat.Implementation): Promise<void> {
  const who = Object.values(combat.fight.members).map(({ creature }) => creature);
  const records = game.messages.filter(
    ({ model, card }) => model?.combat === combat.id && card?.report.lines.length === 0,
  );
  if (who.length > 0) await review({ who }, null);
  const ids = records.map(({ id }) => id).filter((id) => game.messages.has(id));
  // The same GM's other tab may get there first, and a record that is left over shows nothing.
  if (ids.length > 0) await ChatMessage.deleteDocuments(ids).catch(console.warn);
}

function watchActors(): void {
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
}

/** A count typed into Foundry's own form for a combatant is a correction like any other. */
function watchInitiative(): void {
  Hooks.on("updateCombatant", ({ token, parent }, { initiative }, options, userId) => {
    if (typeof initiative !== "number" || !token || userId !== game.userId || OWN_WRITE in options) return;
    void perform({ command: "correct", who: token.uuid, count: initiative }, parent);
  });
}

function catchUp(): void {
  for (const combat of game.combats) {
    reviewFight(combat);
    watchDeadline(combat);
  }
}

export function watchTheTable(): void {
  watchActors();
  watchInitiative();
  Hooks.on("createChatMessage", ({ card }) => {
    // Listeners read the actors and the fight, which are written after the card.
    if (card)
      void busyWith(
        afterThisBatch().then(() => {
          announce(card);
        }),
      );
  });
  Hooks.on("deleteChatMessage", ({ model }) => {
    const combat = game.combats.get(model?.combat ?? "");
    if (combat && Object.keys(combat.fight.unsettled).length > 0) reviewFight(combat);
  });
  // Its tokens and their combatants stay behind, with nobody to take their turns.
  Hooks.on("deleteActor", catchUp);
  // So does a token's combatant, if whoever deleted the token leaves at once.
  Hooks.on("deleteToken", catchUp);
  Hooks.on("createCombat", reviewFight);
  Hooks.on("updateCombat", watchDeadline);
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.userId) void busyWith(clearUp(combat));
  });
  for (const hook of ["createCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant) => {
      reviewFight(parent);
    });
  }
  Hooks.on("updateWorldTime", expireEverywhere);
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) catchUp();
  });
  catchUp();
  expireEverywhere();
  void testRelay();
}
