import { isData } from "../core/changes.ts";
import { refusal, type Refusal } from "../core/refusal.ts";
import type { Rule } from "../core/roll.ts";
import { firstFault, flag, text, type Shape } from "../core/schemas.ts";
import type { Draft } from "../state/draft.ts";
import { CHARACTER_COMMANDS } from "./character-commands.ts";
import { CHECK_COMMANDS } from "./checks-commands.ts";
import { COMBAT_COMMANDS } from "./combat-commands.ts";
import { ENCOUNTER_COMMANDS } from "./encounter-commands.ts";
import { EXPEDITION_COMMANDS } from "./expedition-commands.ts";
import { LIGHT_COMMANDS } from "./expedition-light-commands.ts";
import { HAZARD_COMMANDS } from "./hazards-commands.ts";
import { MAGIC_COMMANDS } from "./magic-commands.ts";
import { MEMORY_COMMANDS } from "./memory-commands.ts";
import { MORALE_COMMANDS } from "./morale-commands.ts";
import { MOVEMENT_COMMANDS } from "./movement-commands.ts";
import type { CommandName, Requests } from "./requests.ts";
import { REVERSAL_COMMANDS } from "./reversals.ts";
import { ROUND_COMMANDS } from "./round-commands.ts";
import { SPOILS_COMMANDS } from "./spoils-commands.ts";

export const COMMANDS: Commands<Requests> = {
  ...CHARACTER_COMMANDS,
  ...CHECK_COMMANDS,
  ...COMBAT_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  ...EXPEDITION_COMMANDS,
  ...LIGHT_COMMANDS,
  ...HAZARD_COMMANDS,
  ...MAGIC_COMMANDS,
  ...MEMORY_COMMANDS,
  ...MORALE_COMMANDS,
  ...MOVEMENT_COMMANDS,
  ...ROUND_COMMANDS,
  ...SPOILS_COMMANDS,
  ...REVERSAL_COMMANDS,
};

/** All that there is to know about one command. Each subject lists its own in a `commands.ts`. */
export interface Command<Details> {
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a rule that needs no dice is a plain function
  rule: (draft: Draft, request: Details) => Rule | void;
  shape: Shape;
  /** The further fields that each `action` needs. */
  byAction?: Record<string, Shape>;
  /** Names a field that has the right shape and still cannot be played. */
  fault?: (request: Details) => string | null;
  gmOnly?: true;
  /** Its card is everyone's business, so a private roll mode does not hide it. */
  forAll?: true;
  /** It reports a fact, which stays true if the round has moved on. */
  timeless?: true;
  /** It acts for all the members of its `party`, and so belongs to any fight that they are in. */
  wholeParty?: true;
}

export type Commands<Requests> = { [Name in keyof Requests]: Command<Requests[Name]> };

function faultIn(request: unknown): string | null {
  if (!isData(request)) return "command";
  const { command, action } = request;
  if (typeof command !== "string" || !Object.hasOwn(COMMANDS, command)) return "command";
  const { shape, byAction = {}, fault } = COMMANDS[command as CommandName] as Command<unknown>;
  const further = Object.entries(byAction).find(([name]) => name === action)?.[1];
  return firstFault({ command: text, "override?": flag, ...shape, ...further }, request) ?? fault?.(request) ?? null;
}

export function whyMalformed(request: unknown): Refusal | null {
  const field = faultIn(request);
  return field === null ? null : refusal("badRequest", { field: field.slice(0, 40) });
}
