import { FORMAT } from "../rules/core/upgrade.ts";
import * as field from "../rules/model/schema/fields.ts";
import { soundReport } from "../rules/state/records.ts";
import type { Card, Report } from "../rules/state/report.ts";
import { readRecord } from "./records.ts";
import { schemaOf, type SchemaOf } from "./schema.ts";

const CARD = {
  /** The id of the request that made it, by which a repeat is known. */
  request: field.text(),
  /** The id of the Combat that it was played in. */
  combat: field.text(),
  /** JSON, because Foundry would otherwise expand the dotted keys inside recorded values. */
  report: field.text(),
  undone: field.flag(),
  settled: field.object(),
};

const parsed = new WeakMap<object, { json: string; report: Report | null }>();

export class CardModel extends foundry.abstract.TypeDataModel<SchemaOf<typeof CARD>, ChatMessage.Implementation> {
  static override defineSchema(): SchemaOf<typeof CARD> {
    return schemaOf(CARD);
  }

  /** Null for a message that was given this type by hand, is of another format, or cannot be read. */
  plain(): Card | null {
    const { report: json, parent } = this;
    if (!json || this.schemaVersion !== FORMAT) return null;
    if (parsed.get(this)?.json !== json) {
      const name = `${parent.alias}, ${new Date(parent.timestamp).toLocaleString()}`;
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
