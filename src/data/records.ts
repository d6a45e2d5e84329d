import { say } from "./words.ts";

/** Something of ours that is stored as free text or a free object, where no data model checks it. */
interface RecordName {
  /** A key under `SF.BadRecord`. */
  kind: "card" | "area" | "fight" | "batch" | "spoils";
  uuid: string;
  name: string;
}

const named = new Set<string>();

function tellGM({ kind, uuid, name }: RecordName, error: unknown): void {
  if (!game.user.isGM) return;
  console.warn(`Speed Factor | ${uuid} was skipped.`, error);
  ui.notifications.warn(foundry.utils.escapeHTML(say(`BadRecord.${kind}`, { name })));
}

/** Null if `read` throws. The GM is told once which record it was. */
export function readRecord<Value>(record: RecordName, read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    const key = `${record.kind} ${record.uuid}`;
    if (named.has(key)) return null;
    named.add(key);
    const tell = (): void => {
      tellGM(record, error);
    };
    if (game.ready as boolean) tell();
    else Hooks.once("ready", tell);
    return null;
  }
}
