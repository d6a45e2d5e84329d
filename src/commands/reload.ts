import { SYSTEM_ID } from "../data/settings.ts";
import { say } from "../data/words.ts";

const RELOADED_AT = `${SYSTEM_ID}.reloadedAt`;

/** A write that is refused again at every load must not keep the page from being used. */
const SOONEST_MS = 60_000;

let outOfStep = false;

/** Whether this tab may hold documents that the server does not. It then writes nothing. */
export function isOutOfStep(): boolean {
  return outOfStep;
}

function sinceLastReload(): number {
  return Math.abs(Date.now() - Number(sessionStorage.getItem(RELOADED_AT) ?? -Infinity));
}

function reload(): void {
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  foundry.utils.debouncedReload();
}

/** Only loading the world afresh is sure to bring a client back to what the server holds. */
export function reloadToAgree(): void {
  if (outOfStep) return;
  outOfStep = true;
  ui.notifications.warn(say("Card.willReload"), { permanent: true });
  setTimeout(reload, Math.max(SOONEST_MS - sinceLastReload(), 0));
}

export function explainReload(): void {
  if (sinceLastReload() < SOONEST_MS) ui.notifications.info(say("Card.reloaded"));
}
