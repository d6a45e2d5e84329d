import { COINS, MOST_COINS } from "../rules/model/schema/coins.ts";
import { ROLES, type PartyData } from "../rules/model/schema/party.ts";
import { choice, each, integer, schemaVersion, text } from "./fields.ts";

const { fields } = foundry.data;

function partySchema() {
  return {
    schemaVersion: schemaVersion(),
    members: new fields.ArrayField(
      new fields.SchemaField({ actor: text(), role: choice("Role", ROLES), employer: text() }),
    ),
    coins: new fields.SchemaField(each(COINS, () => integer(0, 0, MOST_COINS))),
    wandering: new fields.SchemaField({ table: text(), every: integer(6, 1, 144), chance: integer(1, 0, 10) }),
    spoils: new fields.ObjectField(),
    notes: text(),
  };
}

export class PartyModel extends foundry.abstract.TypeDataModel<ReturnType<typeof partySchema>, Actor.Implementation> {
  static override defineSchema(): ReturnType<typeof partySchema> {
    return partySchema();
  }

  plain(): PartyData {
    return this.toObject(false);
  }
}
