import { FAULTS, type Warning } from "./common/stat-block.ts";

/** Looks up a string of the system's. The dialog and the command line each bring their own. */
export type Say = (key: string, data?: Record<string, string | number>) => string;

export function isFault({ kind }: Warning): boolean {
  return FAULTS.some((fault) => fault === kind);
}

/** A sentence that begins with the field that it is about. */
export function warningText({ field, kind, text, value }: Warning, say: Say): string {
  // Where nothing stands in for a missing value, there is nothing more to say.
  const remark =
    kind === "missing" && value === "—" ? say("Importer.notGiven") : say(`Importer.Warning.${kind}`, { text, value });
  return `${say(`Importer.Field.${field}`)}: ${remark}`;
}
