/** Only pages of text are modelled. types: client/documents/journal-entry{,-page}.d.mts */
import { type Schema, SchemaField } from "../data/container-fields.ts";
import {
  type EmbeddedCollection,
  EmbeddedField,
  filing,
  flag,
  identity,
  number,
  ownership,
  requiredName,
} from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/value-fields.ts";
import { Document } from "./document.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare name: string;
  declare sort: number;
  declare text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      type: new StringField({ required: true, initial: "text", choices: ["text"] }),
      title: new SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
      sort: number(0, { integer: true }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    const pages = new EmbeddedField("JournalEntryPage");
    return { ...identity(), name: requiredName(), pages, ...filing(), ownership: ownership() };
  }
}
