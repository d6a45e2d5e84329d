import type { Change } from "../rules/play/changes.ts";

const PREFIX = "sharedCard";

/**
 * A party's goods and a card's offers can be wanted by two people at once. Two GM tabs that commit from the same state
 * pick the same id for the card, so only the first succeeds. Null for a command that touches neither.
 */
export function nextSharedId(changes: Change[]): string | null {
  if (!changes.some(({ subject }) => subject === "party" || subject === "card")) return null;
  const last = game.messages.contents.reduce(
    (most, { id }) => (id.startsWith(PREFIX) ? Math.max(most, parseInt(id.slice(PREFIX.length), 36)) : most),
    0,
  );
  return PREFIX + (last + 1).toString(36).padStart(6, "0");
}
