import { isLazyDelta } from "../data/version-14.ts";
import type { Character } from "../rules/creature/creature.ts";
import type { Viewer } from "../rules/play/secrets.ts";

function lookUp(id: string): unknown {
  // Anything else, such as an entry of a compendium, is not on the table.
  return /^(Scene\.\w+\.Token|Actor)\.\w+$/.test(id) ? fromUuidSync(id) : null;
}

export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor;
}

export function tokenOf(id: string): TokenDocument.Implementation | null {
  const found = lookUp(id);
  return found instanceof TokenDocument ? found : null;
}

/** The actor of a creature, or of a sheet's own UUID, which for an unlinked token goes on past the token's. */
export function actorOf(id: string): Actor.Implementation | null {
  const found = lookUp(/^(.+\.Token\.\w+)\.Actor\.\w+$/.exec(id)?.[1] ?? id);
  return found instanceof TokenDocument ? found.actor : isActor(found) ? found : null;
}

export function characterOf(actor: Actor.Implementation): Character | null {
  const sheet = actor.toSheet();
  return sheet?.type === "character" ? sheet : null;
}

/** Asking a token for its actor builds it, which is slow across a whole world. What it inherits is its base actor's affair. */
function isUnbuiltAndBare(token: TokenDocument): boolean {
  const effects = foundry.utils.getProperty(token._source, "delta.effects") as unknown[] | undefined;
  return isLazyDelta(token) && !effects?.length;
}

/** Those of the world and of its unlinked tokens. */
export function actorsWithEffects(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (token.actorLink || isUnbuiltAndBare(token) ? [] : (token.actor ?? []))),
  );
  return [...game.actors, ...unlinked].filter(({ effects }) => effects.size > 0);
}

export function targeted(): string[] {
  return [...game.user.targets].map(({ document }) => document.uuid);
}

export function viewerOf(user: User.Implementation = game.user): Viewer {
  return { isGM: user.isGM, owns: (id) => actorOf(id)?.testUserPermission(user, "OWNER") ?? false };
}

function begunCombats(): Combat.Implementation[] {
  return game.combats.filter((combat) => combat.hasBegun).sort((a, b) => Number(b.active) - Number(a.active));
}

/** The fight that the first of these creatures to be in one is in. */
export function combatOf(ids: string[]): Combat.Implementation | null {
  const combats = begunCombats();
  for (const token of ids.flatMap((id) => tokenOf(id) ?? [])) {
    const combat = combats.find(({ combatants }) =>
      combatants.some(({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id),
    );
    if (combat) return combat;
  }
  return null;
}

/** The creature that an actor stands for: its token in a fight, else one on the map, else the actor alone. */
export function creatureOf(actor: Actor.Implementation): string {
  if (actor.token) return actor.token.uuid;
  const fighting = begunCombats().flatMap(({ combatants }) =>
    combatants.filter((combatant) => combatant.actor === actor),
  );
  const tokens = [...fighting.flatMap(({ token }) => token ?? []), ...actor.getActiveTokens(true, true)];
  return (tokens.find((token) => token.object?.controlled) ?? tokens[0] ?? actor).uuid;
}
