import type { Commands } from "../play/command.ts";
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
import type { Requests } from "./requests.ts";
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
