import type { SpoilsRequests } from "../campaign/spoils/records.ts";
import type { Edge } from "../core/advantage.ts";
import type { Ability } from "../model/schema/abilities.ts";
import type { Save, Threat } from "../model/schema/saves.ts";
import type { ThiefSkill } from "../model/schema/thief-skills.ts";
import type { Placement } from "../model/spells/area.ts";
import type { Cover } from "../model/statistics/cover.ts";
import type { CharacterRequests } from "./character-requests.ts";
import type { CheckRequests } from "./checks-commands.ts";
import type { CombatRequests } from "./combat-commands.ts";
import type { EncounterRequests } from "./encounter-commands.ts";
import type { ExpeditionRequests } from "./expedition-commands.ts";
import type { LightRequests } from "./expedition-light-commands.ts";
import type { HazardRequests } from "./hazards-commands.ts";
import type { MagicRequests } from "./magic-commands.ts";
import type { MemoryRequests } from "./memory-commands.ts";
import type { MoraleRequests } from "./morale-commands.ts";
import type { MovementRequests } from "./movement-commands.ts";
import type { ReversalRequests } from "./reversals.ts";
import type { RoundRequests } from "./round-commands.ts";

/** A token's UUID, or an actor's where it has no token. */
export type CreatureId = string;

export interface RollOptions {
  edge?: Edge;
  modifier?: number;
}

export interface AttackOptions extends RollOptions {
  /** An item id, `unarmed` or `grapple`. Left out, it is the first that can strike the target. */
  weapon?: string;
  /** Percent of the target hidden. */
  cover?: Cover;
  concealment?: Cover;
  backstab?: boolean;
  /** From behind or from the side, where facing is played. */
  rear?: boolean;
  flank?: boolean;
  /** `ifNeeded` charges only when the attacker has moved too far for an ordinary attack. */
  charge?: boolean | "ifNeeded";
  /** Throws a weapon at a target that it could also reach. */
  thrown?: boolean;
}

export const FEATS = ["openDoors", "openLockedDoors", "bendBars", "morale", "systemShock"] as const;

/** `dc` counts where checks are made against a difficulty. */
export type Check = Attempt & { dc?: number };

type Attempt =
  | { kind: "save"; save: Save; threat?: Threat }
  | { kind: "ability"; ability: Ability }
  /** The creature's own proficiency of that name; failing that, an untrained attempt with the given figures. */
  | { kind: "proficiency"; name: string; ability?: Ability; modifier?: number }
  | { kind: "skill"; skill: ThiefSkill }
  | { [Feat in (typeof FEATS)[number]]: { kind: Feat } }[(typeof FEATS)[number]];

export interface ActivityRequest extends RollOptions {
  who: CreatureId;
  /** The id of a spell or a power. */
  item: string;
  targets?: CreatureId[];
  /** Where its area is put. Whoever is inside then takes the place of `targets`. */
  area?: Placement;
  cover?: Cover;
}

/** Each command's arguments. Where `who` is a list, one card covers them all. */
export type Requests = CharacterRequests &
  CheckRequests &
  CombatRequests &
  EncounterRequests &
  ExpeditionRequests &
  LightRequests &
  HazardRequests &
  MagicRequests &
  MemoryRequests &
  MoraleRequests &
  MovementRequests &
  RoundRequests &
  SpoilsRequests &
  ReversalRequests;

export type CommandName = keyof Requests;

export type Request<Name extends CommandName = CommandName> = {
  [Each in Name]: Requests[Each] & {
    command: Each;
    /** For a GM: ignores whose turn it is, range, and what has been spent. */
    override?: boolean;
  };
}[Name];
