import type { EffectData } from "../rules/model/schema/effect.ts";
import { effectRules } from "./activity.ts";
import { flag, integer, optionalNumber, schemaVersion, text } from "./fields.ts";
import { v14 } from "./version-14.ts";

function effectSchema() {
  return {
    schemaVersion: schemaVersion(),
    ...effectRules(),
    startedAt: optionalNumber(),
    endsAt: optionalNumber(),
    source: text(),
    sustained: flag(),
    level: integer(0, 0, 30),
    images: integer(0, 0, 99),
    surplus: integer(0, 0),
    armor: new foundry.data.fields.SchemaField({ value: integer(0, 0, 50), missiles: integer(0, 0, 20) }),
    zone: text(),
  };
}

/** Registered as the base type, so that a condition toggled on a token has these fields too. */
export class EffectModel extends v14.foundry.data.ActiveEffectTypeDataModel<
  ReturnType<typeof effectSchema>,
  ActiveEffect.Implementation
> {
  static override defineSchema(): ReturnType<typeof effectSchema> {
    return { ...super.defineSchema(), ...effectSchema() };
  }

  plain(): EffectData {
    // `changes` comes from the parent class's schema.
    return this.toObject(false) as ReturnType<typeof this.toObject> & Pick<EffectData, "changes">;
  }
}
