import { busyWith } from "../../commands/busy.ts";

const underWay = new Set<string>();

/** Ignores the second half of a double click, whether or not the first has finished. */
export async function once(key: string, event: Event, work: () => Promise<unknown>): Promise<void> {
  if (underWay.has(key) || ("detail" in event && Number(event.detail) > 1)) return;
  underWay.add(key);
  try {
    await busyWith(work());
  } finally {
    underWay.delete(key);
  }
}
