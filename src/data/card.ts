import { FORMAT } from "../rules/core/upgrade.ts";
import { soundReport } from "../rules/state/records.ts";
import type { Card, Report } from "../rules/state/report.ts";
import { flag, schemaVersion, text } from "./fields.ts";
import { readRecord } from "./records.ts";

function cardSchema() {
  return {
    schemaVersion: schemaVersion(),
    /** The id of the request that made it, by which a repeat is known. */
    request: text(),
    /** The id of the Combat that it was played in. */
    combat: text(),
    /** JSON, because Foundry would otherwise expand the dotted keys inside recorded values. */
    report: text(),
    undone: flag(),
    settled: new foundry.data.fields.ObjectField(),
  };
}

const parsed = new WeakMap<object, { json: string; report: Report | null }>();

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  /** Null for a message that was given this type by hand, is of another format, or cannot be read. */
  plain(): Card | null {
    const { report: json, parent } = this;
    if (!json || this.schemaVersion !== FORMAT) return null;
    if (parsed.get(this)?.json !== json) {
      const name = `${parent.alias}, ${new Date(parent.timestamp ?? 0).toLocaleString()}`;
      const report = readRecord({ kind: "card", uuid: parent.uuid, name }, () => soundReport(JSON.parse(json)));
      parsed.set(this, { json, report });
    }
    const report = parsed.get(this)?.report;
    const settled = Object.entries(this.settled).filter(([, value]) => typeof value === "number");
    return report
      ? { id: parent.id ?? "", report, undone: this.undone, settled: Object.fromEntries(settled) as Card["settled"] }
      : null;
  }
}
