import { CONVERT } from "../convert/command.ts";
import { INSTALL } from "../install/command.ts";
import { PRACTICE } from "../practice/command.ts";
import type { Subcommand } from "./subcommand.ts";

export const COMMANDS: Record<string, Subcommand> = { install: INSTALL, practice: PRACTICE, convert: CONVERT };
