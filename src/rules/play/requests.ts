import type { Ability } from "../character/abilities.ts";
import type { CharacterRequests } from "../character/requests.ts";
import type { Save } from "../character/save-table.ts";
import type { ThiefSkill } from "../character/thief-skills.ts";
import type { Cover } from "../combat/cover.ts";
import type { Condition } from "../creature/effect.ts";
import type { DamageType } from "../creature/items.ts";
import type { Threat } from "../creature/saves.ts";
import type { Edge } from "../dice/advantage.ts";
import type { EncounterRequests } from "../encounter/commands.ts";
import type { ClockRequests } from "../expedition/clock-commands.ts";
import type { LightRequests } from "../expedition/light/commands.ts";
import type { PartyRequests } from "../expedition/party-commands.ts";
import type { HazardRequests } from "../hazards/commands.ts";
import type { Placement } from "../magic/area.ts";
import type { MemoryRequests } from "../memory/commands.ts";
import type { MoraleRequests } from "../morale/commands.ts";
import type { Step } from "../movement/path.ts";
import type { Position } from "../movement/space.ts";
import type { Intent, Readied, Situation } from "../round/fight.ts";
import type { Awareness, SurpriseFactor } from "../round/awareness.ts";
import type { SpoilsRequests } from "../spoils/requests.ts";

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
export interface Requests
  extends
    CharacterRequests,
    HazardRequests,
    MemoryRequests,
    EncounterRequests,
    MoraleRequests,
    SpoilsRequests,
    ClockRequests,
    LightRequests,
    PartyRequests {
  /** Each attacker takes the first target that it can. `routine` makes all its remaining attacks. */
  attack: AttackOptions & { who: CreatureId | CreatureId[]; targets: CreatureId[]; routine?: boolean };
  cast: ActivityRequest;
  use: ActivityRequest;
  /** Finishes the critical casting on that line of a card, with the chosen effect doubled. */
  doubleEffect: { who: CreatureId; card: string; line: number; effect: string };
  liftPenance: { card: string; line: number };
  /** `answers` is the card that asked for it. */
  check: RollOptions & { who: CreatureId | CreatureId[]; check: Check; answers?: string; blind?: boolean };
  askForCheck: { who: CreatureId[]; check: Check; modifier?: number; blind?: boolean };
  turnUndead: { who: CreatureId; targets: CreatureId[] };
  raise: { who: CreatureId };
  /** Damage or healing from no attack or spell. */
  damage: { who: CreatureId | CreatureId[]; formula: string; damageType?: DamageType };
  heal: { who: CreatureId | CreatureId[]; formula: string };
  /** Sets how much of a card's damage stands. Without `line`, applies all that is still waiting. */
  applyDamage: { card: string; line?: number; scale?: number };
  condition: { who: CreatureId; add?: Condition; remove?: Condition; source?: CreatureId };

  /** Sides roll for surprise in the order given. A side left out is aware. */
  start: { sides?: { side: string; awareness: Awareness; factors?: SurpriseFactor[]; modifier?: number }[] };
  /** A null spell declares nothing, or gives up the one declared. */
  declare: { who: CreatureId; item: string | null };
  /** Rolls for the listed `sides`, or for all that have no die. `faces` gives physical rolls instead. */
  initiative: {
    sides?: string[];
    faces?: Record<string, number>;
    /** Where combatants roll their own: these, and a physical roll for them. */
    who?: CreatureId[];
    face?: number;
  };
  /** Where everyone declares: what each will do this round, in place of any spell. */
  intend: { who: CreatureId | CreatureId[]; intent: Intent };
  /** Makes exactly these weapons ready. */
  draw: { who: CreatureId; weapons: string[] };
  act:
    | { who: CreatureId; action: "withdraw" | "set" | "sustain" | "parry" | "reload" | "escape" | "interact" | "other" }
    | { who: CreatureId; action: "tend" | "help"; target: CreatureId }
    | { who: CreatureId; action: "ready"; deed: Readied["deed"]; trigger: string };
  stand: { who: CreatureId };
  /** Takes a readied action. */
  trigger: { who: CreatureId; targets?: CreatureId[]; item?: string; area?: Placement };
  /** Answers the prompt for an opportunity attack. */
  react: { who: CreatureId; attack: boolean; weapon?: string };
  endTurn: { who: CreatureId | CreatureId[] };
  endRound: object;
  /** Makes the side if it is new. */
  editSide: {
    side: string;
    name?: string;
    enemies?: string[];
    situations?: Situation[];
    members?: CreatureId[];
    remove?: boolean;
  };
  correct: {
    who: CreatureId;
    count?: number;
    moved?: number;
    reacted?: boolean;
    interacted?: boolean;
    acted?: boolean;
    done?: boolean;
  };
  /** Takes back the round's dice and reopens declarations. */
  resetRound: object;
  undo: { card: string };
  /** Undoes the fight's latest command, or all back to the end of the previous round. */
  stepBack: { round?: boolean };

  /** Records a move that a token has made. */
  moved: { who: CreatureId; from: Position; steps: Step[] };
  /** Refunds the moves that Foundry has just taken back. */
  unmoved: { who: CreatureId };
  /** Halts a mover that is about to step out of reach. */
  provoke: { who: CreatureId; to: Position };
  /** Catches up with changes made by hand, and with the clock. `hurt` have lost hit points that way. */
  review: { who?: CreatureId[]; hurt?: boolean };
}

export type CommandName = keyof Requests;

export type Request<Name extends CommandName = CommandName> = {
  [Each in Name]: Requests[Each] & {
    command: Each;
    /** For a GM: ignores whose turn it is, range, and what has been spent. */
    override?: boolean;
  };
}[Name];
