import { say } from "../data/words.ts";
import type { Refusal } from "../rules/core/refusal.ts";

/** `card` is null when there was nothing to do. */
export type Result = { ok: true; card: string | null } | { ok: false; reason: string; message: string };

/** What the GM's client answers. The sender puts a refusal into words, in its own language. */
export type Reply = { card: string | null } | Refusal;

export function refusalText({ reason, data }: Refusal): string {
  return say(`Refusal.${reason}`, data);
}

/** Notifications are markup, and refusals can hold users' own names for things. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function showRefusal(refusal: Refusal): Result {
  const refused = { reason: refusal.reason, message: refusalText(refusal) };
  warn(refused.message);
  Hooks.callAll("speed-factor.refused", refused);
  return { ok: false, ...refused };
}
