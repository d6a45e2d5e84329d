/** types: client/documents/adventure.d.mts */
import { replacement } from "../../server/json.ts";
import type { Data, Source } from "../../server/protocol.ts";
import { ArrayField, type Schema } from "../data/container-fields.ts";
import { filing, identity, image, requiredName } from "../data/document-fields.ts";
import { HTMLField, ObjectField } from "../data/value-fields.ts";
import { configOf } from "../state.ts";
import { Document } from "./document.ts";
import { collectionOf } from "./lookup.ts";

const CONTENTS = {
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  tables: "RollTable",
  macros: "Macro",
  folders: "Folder",
};

type Result = Record<"created" | "updated", Record<string, Document[]>>;

function overwriting({ _id, ...source }: Source): Data {
  const fields = Object.entries(source).map(
    ([key, value]) => [key, value && typeof value === "object" ? replacement(value) : value] as const,
  );
  return { _id, ...Object.fromEntries(fields) };
}

/** Its contents are kept as plain sources, where Foundry makes a set of models. Read them with `toObject`. */
export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(Object.keys(CONTENTS).map((field) => [field, new ArrayField(new ObjectField())])),
      ...filing(),
    };
  }

  /** assumption: adventure-import */
  async import({ dialog = true }: Data = {}): Promise<Result> {
    if (dialog) throw new Error("The stand-in has no dialog to warn of an import");
    const result: Result = { created: {}, updated: {} };
    for (const [field, name] of Object.entries(CONTENTS)) {
      const sources = this.toObject()[field] as Source[];
      const { documentClass } = configOf(name);
      const known = sources.filter(({ _id }) => collectionOf(null, name).has(_id));
      const fresh = sources.filter((source) => !known.includes(source));
      if (fresh.length > 0) result.created[name] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known.length === 0) continue;
      result.updated[name] = await documentClass.updateDocuments(known.map(overwriting), { diff: false });
    }
    return result;
  }
}
