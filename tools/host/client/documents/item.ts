/** types: client/documents/item.d.mts */
import type { Schema } from "../data/container-fields.ts";
import {
  type EmbeddedCollection,
  EmbeddedField,
  filing,
  identity,
  image,
  ownership,
  requiredName,
  subtype,
} from "../data/document-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static getDefaultArtwork(_source: unknown): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      ...subtype("Item"),
      img: image((source: unknown) => (this.implementation as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedField("ActiveEffect"),
      ...filing(),
      ownership: ownership(),
    };
  }

  get actor(): Document | null {
    return this.parent;
  }
}
