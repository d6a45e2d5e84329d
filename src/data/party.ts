import { PARTY, type PartyData } from "../rules/model/schema/party.ts";
import { schemaOf, type SchemaOf } from "./schema.ts";

export class PartyModel extends foundry.abstract.TypeDataModel<SchemaOf<typeof PARTY>, Actor.Implementation> {
  static override defineSchema(): SchemaOf<typeof PARTY> {
    return schemaOf(PARTY);
  }

  plain(): PartyData {
    return this.toObject(false);
  }
}
