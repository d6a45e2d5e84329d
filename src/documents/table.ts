import { played } from "../data/play-clock.ts";
import { ruleOptions } from "../data/settings.ts";
import { say } from "../data/words.ts";
import type { Card, Face } from "../rules/play/card.ts";
import { knownName } from "../rules/play/secrets.ts";
import type { Entrant, Figure, Table } from "../rules/play/table.ts";
import { REVERSALS } from "../rules/play/undo.ts";
import { World } from "../rules/play/world.ts";
import { enrol } from "../rules/round/roster.ts";
import { actorOf, creatureOf, tokenOf, viewerOf } from "./creatures.ts";
import { placeOf, wallsAround } from "./geometry.ts";
import { parties } from "./parties.ts";
import { zonesOn } from "./zones.ts";

function sideOf({ disposition }: TokenDocument): string {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY
    ? "party"
    : disposition === HOSTILE
      ? "foes"
      : disposition === SECRET
        ? "secret"
        : "neutral";
}

/** An animated token cannot stand in an image element. */
function pictureOf(actor: Actor.Implementation, token: TokenDocument | null): string {
  const art = token?.texture.src;
  return art && !/\.(webm|mp4|m4v|ogv)$/i.test(art) ? art : (actor.img ?? "");
}

/** A nameplate that is merely switched off, as a new token's is, hides nothing; one kept for its owners does. */
function isAnonymous({ displayName, disposition }: TokenDocument): boolean {
  const { CONTROL, OWNER_HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  return (
    disposition === CONST.TOKEN_DISPOSITIONS.SECRET ||
    [CONTROL, OWNER_HOVER, OWNER].some((mode) => mode === displayName)
  );
}

function figureOf(id: string, hiddenCombatants: Set<string | undefined>): Figure | null {
  const [actor, token] = [actorOf(id), tokenOf(id)];
  if (!actor) return null;
  return {
    id,
    actor: actor.uuid,
    name: (token ?? actor.prototypeToken).name,
    img: pictureOf(actor, token),
    hidden: Boolean(token?.hidden) || hiddenCombatants.has(id),
    friendly: actor.hasPlayerOwner,
    anonymous: token !== null && isAnonymous(token),
    place: token && placeOf(token),
  };
}

function entrantsOf(combat: Combat.Implementation | null): Entrant[] {
  return (combat?.combatants.contents ?? []).flatMap(({ id, token }) =>
    id && token ? [{ id, creature: token.uuid, side: sideOf(token) }] : [],
  );
}

function cards(keep: (card: Card, combat: string) => boolean): Card[] {
  return game.messages.contents.flatMap(({ card, model }) =>
    card && model && !card.undone && keep(card, model.combat) ? [card] : [],
  );
}

/** Foundry's documents as the rules see them. */
export function tableOf(
  combat: Combat.Implementation | null,
  sender: User.Implementation = game.user,
  cardId = "0".repeat(16),
): Table {
  const hidden = new Set(combat?.combatants.filter((combatant) => combatant.hidden).map(({ token }) => token?.uuid));
  const isHistory = ({ report }: Card, playedIn: string): boolean =>
    playedIn === combat?.id && report.changes.length > 0 && !REVERSALS.includes(report.command);
  return {
    options: ruleOptions(),
    cardId,
    time: game.time.worldTime,
    now: game.time.serverTime,
    played: played(),
    sender: viewerOf(sender),
    figure: (id) => figureOf(id, hidden),
    sheet: (id) => actorOf(id)?.toSheet() ?? null,
    creatureOf: (id) => {
      const actor = actorOf(id);
      return actor ? creatureOf(actor) : id;
    },
    party: (id) => actorOf(id)?.toParty() ?? null,
    parties: () => parties().map(({ uuid }) => uuid),
    walls: (id) => {
      const token = tokenOf(id);
      return token ? wallsAround(token) : [];
    },
    tokensOn: (scene) => game.scenes.get(scene)?.tokens.map(({ uuid }) => uuid) ?? [],
    zones: () => Object.fromEntries(game.scenes.contents.flatMap(zonesOn)),
    fight: () => combat?.model?.plain() ?? null,
    fighting: () => game.combats.some(({ hasBegun }) => hasBegun),
    entrants: () => entrantsOf(combat),
    card: (id) => game.messages.get(id)?.card ?? null,
    // A fight's cards are named by revision, so their ids sort into the order of play.
    history: () => cards(isHistory).sort((a, b) => (a.id < b.id ? -1 : 1)),
    followUps: (id) => cards(({ report }) => report.parent === id),
  };
}

/** What this user may call a creature. */
export function nameOf(creature: Face | string): string {
  const face = typeof creature === "string" ? figureOf(creature, new Set()) : creature;
  return (face && knownName(viewerOf(), face)) || say("Card.someone");
}

/** A copy to read from, with any combatants that the GM's client has yet to enrol. */
export function glance(combat: Combat.Implementation | null): World {
  const world = new World(tableOf(combat));
  enrol(world);
  return world;
}
