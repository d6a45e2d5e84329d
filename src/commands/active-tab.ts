import { SYSTEM_ID } from "../data/settings.ts";

// A GM's tabs are one user to Foundry: each hears every query and every hook. Only the active tab commits.

const ACTIVE_TAB = `flags.${SYSTEM_ID}.desk`;
const THIS_TAB = foundry.utils.randomID();

/** Long enough for a batch that another tab has sent to land. */
const HANDOVER_MS = 1000;

/** A player's tab commits only its own clicks, so it is always active. */
export function isActiveTab(): boolean {
  return !game.user.isGM || foundry.utils.getProperty(game.user, ACTIVE_TAB) === THIS_TAB;
}

/** Of two tabs that take it at once, both see the later one win. */
export async function becomeActiveTab(): Promise<void> {
  if (isActiveTab()) return;
  const store = (tab: string): Promise<unknown> => game.user.update({ [ACTIVE_TAB]: tab } as User.UpdateData);
  // Emptying it first gives a batch that the last tab has under way the time to land.
  if (foundry.utils.getProperty(game.user, ACTIVE_TAB)) await store("");
  await store(THIS_TAB);
}

/** A tab that was frozen hears a command before it hears that another has become active and committed it. */
export function isLate(sentAt = Infinity): boolean {
  return game.time.serverTime - sentAt > HANDOVER_MS;
}

export function waitForOtherTabs(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}
