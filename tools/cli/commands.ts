import type { Subcommand } from "../command-line.ts";
import { CONVERT } from "../convert/command.ts";
import { INSTALL } from "../install/command.ts";
import { PRACTICE } from "../practice/command.ts";

export const COMMANDS: Record<string, Subcommand> = { install: INSTALL, practice: PRACTICE, convert: CONVERT };
