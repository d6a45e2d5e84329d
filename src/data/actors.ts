import { constitutionShift } from "../rules/model/character/hit-points.ts";
import { CHARACTER, MONSTER, type CharacterData, type MonsterData } from "../rules/model/schema/actor.ts";
import type { Statistics } from "../rules/resolve/checks/summary.ts";
import { schemaOf, type SchemaOf } from "./schema.ts";
import { ruleOptions } from "./settings.ts";
import { derivedStatistics, forgetStatistics } from "./statistics.ts";

export class CharacterModel extends foundry.abstract.TypeDataModel<SchemaOf<typeof CHARACTER>, Actor.Implementation> {
  static override defineSchema(): SchemaOf<typeof CHARACTER> {
    return schemaOf(CHARACTER);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetStatistics(this);
    const shift = constitutionShift(this.history, { abilities: this.abilities, options: ruleOptions() });
    // A maximum of 0 marks a sheet that has not been filled in, which cannot die.
    this.hp.max = Math.max(this.hp.max + shift, Math.min(this.hp.max, 1));
  }

  get statistics(): Statistics | null {
    return derivedStatistics(this);
  }

  /** The figures that the rules read, with active effects applied. */
  plain(): CharacterData {
    return this.toObject(false);
  }
}

export class MonsterModel extends foundry.abstract.TypeDataModel<SchemaOf<typeof MONSTER>, Actor.Implementation> {
  static override defineSchema(): SchemaOf<typeof MONSTER> {
    return schemaOf(MONSTER);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetStatistics(this);
  }

  get statistics(): Statistics | null {
    return derivedStatistics(this);
  }

  plain(): MonsterData {
    return this.toObject(false);
  }
}
