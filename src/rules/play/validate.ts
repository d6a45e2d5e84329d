import { COMMANDS } from "../commands/registry.ts";
import type { CommandName } from "../commands/requests.ts";
import { isData } from "../core/changes.ts";
import { refusal, type Refusal } from "../core/refusal.ts";
import { firstFault, flag, text } from "../core/schemas.ts";
import type { Command } from "./command.ts";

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
