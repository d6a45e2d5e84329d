import type { Card, Report } from "../rules/play/card.ts";
import { FORMAT } from "../rules/upgrade/upgrade.ts";
import { flag, schemaVersion, text } from "./fields.ts";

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

const parsed = new WeakMap<object, Report>();

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  /** Null for a message that was given this type by hand, or that is of another format. */
  plain(): Card | null {
    if (!this.report || this.schemaVersion !== FORMAT) return null;
    const report = parsed.get(this) ?? (JSON.parse(this.report) as Report);
    parsed.set(this, report);
    return { id: this.parent.id ?? "", report, undone: this.undone, settled: this.settled as Card["settled"] };
  }
}
