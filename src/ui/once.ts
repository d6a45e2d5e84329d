import { busyWith } from "../commands/busy.ts";
import { isMouse } from "./realms.ts";

const underWay = new Set<unknown>();

/**
 * The guard for a button whose work must not be done twice. It ignores the second half of a double click, which may
 * land on whatever has moved under the pointer, and any press while work under the same key is unfinished.
 */
export async function once(key: unknown, event: Event, work: () => unknown): Promise<void> {
  if (underWay.has(key) || (isMouse(event) && event.detail > 1)) return;
  underWay.add(key);
  try {
    await busyWith(Promise.resolve(work()));
  } finally {
    underWay.delete(key);
  }
}
