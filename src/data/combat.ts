import { copy } from "../rules/core/changes.ts";
import * as field from "../rules/model/schema/fields.ts";
import { newFight, type Fight } from "../rules/state/fight.ts";
import { soundFight } from "../rules/state/records.ts";
import { readRecord } from "./records.ts";
import { schemaOf, type SchemaOf } from "./schema.ts";

const COMBAT = {
  /** Counts the commands committed, and so names the next one's card. */
  revision: field.integer(0, 0, 2_000_000_000),
  /** See `ClockData`. */
  behind: field.integer(0, -2_000_000_000, 2_000_000_000),
  /** Written by the rules alone. */
  fight: field.object(),
};

/** Registered as the base type, which is what Foundry's own buttons create. */
export class CombatModel extends foundry.abstract.TypeDataModel<SchemaOf<typeof COMBAT>, Combat.Implementation> {
  static override defineSchema(): SchemaOf<typeof COMBAT> {
    return schemaOf(COMBAT);
  }

  declare isUnreadable?: boolean;

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { uuid, scene } = this.parent;
    const read = (): Fight => soundFight({ ...newFight(), ...this.fight });
    this.isUnreadable = readRecord({ kind: "fight", uuid, name: scene?.name ?? uuid }, read) === null;
  }

  /** For reading only; `plain` gives a copy to change. */
  get state(): Readonly<Fight> {
    return { ...newFight(), ...(!this.isUnreadable && this.fight) };
  }

  plain(): Fight {
    return copy(this.state);
  }
}
