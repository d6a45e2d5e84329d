import type { RuleOptions } from "../core/options.ts";
import type { Grid, Space } from "../core/space.ts";
import type { Wall } from "../core/walls.ts";
import type { ActorData } from "../model/schema/actor.ts";
import type { Party } from "../model/schema/party.ts";
import type { Fight } from "./fight.ts";
import type { Card, CardIdentity, CreatureId } from "./report.ts";
import type { Zone } from "./zone.ts";

export interface Place {
  scene: string;
  /** The id of the scene's Level. */
  floor?: string;
  grid: Grid;
  space: Space;
}

/** Floors lie between a scene's Levels, so nobody threatens or bars the way of a creature on another. */
export function onOneFloor(a: Place, b: Place | null): b is Place {
  return a.scene === b?.scene && a.floor === b.floor;
}

export interface Identity extends CardIdentity {
  /** Its actor's UUID. */
  actor: string;
  /** Null without a token. */
  place: Place | null;
}

/** A combatant as Foundry lists it. `side` is the one that its token's disposition suggests. */
export interface CombatantEntry {
  id: string;
  creature: CreatureId;
  side: string;
}

export interface BegunFight {
  id: string;
  /** Its scene's. */
  name: string;
  /** See `ClockData`. */
  behind: number;
}

/** All that the rules can see of the game. Each call returns a fresh copy, which the caller may change. */
export interface GameView {
  /** As the GM has chosen them. Rules read `Draft#options`, which are those in force. */
  options: RuleOptions;
  /** The id that the command's card will have. New effects take their ids from it. */
  cardId: string;
  /** World time in seconds. */
  time: number;
  /** Server time in milliseconds, for deadlines. */
  now: number;
  /** Seconds of real time in play, which stand still while the game is paused. */
  played: number;
  sender: { isGM: boolean; owns(creature: CreatureId): boolean };
  identity(id: CreatureId): Identity | null;
  actorData(actor: string): ActorData | null;
  /** The creature that an actor stands for: its token if it has one on the map. */
  creatureOf(actor: string): CreatureId;
  party(id: string): Party | null;
  /** The ids of every party. */
  parties(): string[];
  /** The walls on the creature's own level. */
  walls(creature: CreatureId): Wall[];
  tokensOn(scene: string): CreatureId[];
  /** The lasting areas of every scene, by id. */
  zones(): Record<string, Zone>;
  fight(): Fight | null;
  fightId: string | null;
  /** All that have begun, this command's among them. */
  fights(): BegunFight[];
  /** The id of the begun fight that a creature is in. */
  fightOf(creature: CreatureId): string | null;
  /** Every creature, anywhere, that the passing of time may change. */
  timed(): CreatureId[];
  combatantEntries(): CombatantEntry[];
  card(id: string): Card | null;
  /** The cards of this fight that are not undone, oldest first. */
  history(): Card[];
  /** The cards that adjust or answer this one, oldest first. */
  followUps(id: string): Card[];
}
