/** Tables are read, and never drawn from. types: client/documents/{roll-table,table-result}.d.mts */
import { ArrayField, type Schema } from "../data/container-fields.ts";
import {
  type EmbeddedCollection,
  EmbeddedField,
  filing,
  flag,
  identity,
  image,
  number,
  ownership,
  requiredName,
  text,
} from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/value-fields.ts";
import { Document } from "./document.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new StringField({ nullable: true, blank: false }),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: new StringField(),
      replacement: flag(true),
      displayRoll: flag(true),
      ...filing(),
      ownership: ownership(),
    };
  }
}
