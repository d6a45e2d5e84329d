import { EffectModel } from "../data/effect.ts";
import { isLazyDelta } from "../data/version-14.ts";
import { say } from "../data/words.ts";
import { isFlameEffect } from "../rules/resolve/light/flames.ts";
import type { BegunFight } from "../rules/state/game-view.ts";
import { combatantOf, combatOf } from "./creatures.ts";

export function begunFights(): BegunFight[] {
  return game.combats
    .filter(({ hasBegun }) => hasBegun)
    .map(({ id, model, scene, combatants }) => ({
      id,
      name: (scene ?? combatants.contents[0]?.token?.parent)?.name ?? say("Clock.noScene"),
      behind: model?.behind ?? 0,
    }));
}

/** The time by which an actor's effects run: see `Clock`. */
export function timeOf(actor: Actor.Implementation | null): number {
  return game.time.worldTime - ((actor && combatOf([combatantOf(actor)])?.model?.behind) ?? 0);
}

interface EffectSource {
  _id?: string | null;
  statuses?: string[];
  system?: Partial<Pick<EffectModel, "endsAt" | "ongoing" | "sustained">>;
}

function isTimed({ _id, statuses = [], system = {} }: EffectSource): boolean {
  const runs = typeof system.endsAt === "number" || Boolean(system.ongoing?.formula) || system.sustained === true;
  return runs || statuses.includes("dying") || isFlameEffect(_id ?? "");
}

function numberAt(data: object | null, key: string): number {
  return Number(foundry.utils.getProperty(data ?? {}, key) ?? 0);
}

function feelsTime(actor: Actor.Implementation): boolean {
  const wounded = numberAt(actor, "system.hp.value") < numberAt(actor, "system.hp.max");
  return (
    (wounded && numberAt(actor, "system.defenses.regeneration") > 0) ||
    actor.appliedEffects.some(({ _source }) => isTimed(_source))
  );
}

/** Asking a token for its actor builds it, which is slow across a whole world. What it inherits is its base actor's affair. */
function mayFeelTime(token: TokenDocument): boolean {
  if (!isLazyDelta(token)) return true;
  const { delta } = token._source as { delta?: { effects?: EffectSource[] } | null };
  const regeneration = [delta ?? null, token.baseActor].map((data) => numberAt(data, "system.defenses.regeneration"));
  return Math.max(...regeneration) > 0 || (delta?.effects ?? []).some(isTimed);
}

/** Every actor, on any scene or none, that the passing of time may change. */
export function timedActors(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (token.actorLink || !mayFeelTime(token) ? [] : (token.actor ?? []))),
  );
  return [...game.actors, ...unlinked].filter(feelsTime);
}

export function hasExpiredEffect(actor: Actor.Implementation): boolean {
  const ends = actor.effects.contents.flatMap(({ system, active }: { system: unknown; active: boolean }) =>
    active && system instanceof EffectModel ? (system.endsAt ?? []) : [],
  );
  return ends.length > 0 && Math.min(...ends) <= timeOf(actor);
}
