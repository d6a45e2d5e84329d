/** types: client/documents/folder.d.mts */
import type { Schema } from "../data/container-fields.ts";
import { filing, identity, requiredName } from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/value-fields.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  static override documentName = "Folder";
  declare type: string;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      type: new StringField({
        required: true,
        choices: ["Actor", "Item", "Scene", "Macro", "RollTable", "JournalEntry"],
      }),
      description: new HTMLField(),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
      color: new StringField({ nullable: true, blank: false, initial: null }),
      ...filing(),
    };
  }
}
