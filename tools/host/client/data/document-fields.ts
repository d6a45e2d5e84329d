/** The fields that tie documents together. types: common/data/fields.d.mts */
import { isId, isPlain, randomID } from "../../server/json.ts";
import type { Data, Source } from "../../server/protocol.ts";
import { Collection } from "../collection.ts";
import type { Document } from "../documents/document.ts";
import { configOf, game } from "../state.ts";
import { asData, type Schema } from "./container-fields.ts";
import { DataField } from "./field.ts";
import { type DataModel, type ModelClass, SHARED } from "./model.ts";
import { BooleanField, FilePathField, NumberField, ObjectField, StringField } from "./value-fields.ts";

/** Leaves the preparation of an embedded document to its parent. */
export const UNPREPARED = "unprepared";

export class IdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true };
  }

  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" ? (value as Data)._id : value);
  }

  protected override _problems(value: unknown): string[] {
    if (!isId(value)) throw new Error("is not a valid document id");
    return [];
  }
}

export class ForeignField extends IdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(id: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(id) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

/** Holds a model, whose class may depend on the sibling `type`. Without a class it is a plain object. */
export class ModelField extends ObjectField {
  constructor(readonly modelFor: (source: Data) => ModelClass | undefined) {
    super();
  }

  protected override _cast(value: unknown, source: Data): unknown {
    return this.modelFor(source)?.cleanData(asData(value)) ?? super._cast(value, source);
  }

  protected override _problems(value: unknown, path: string, source: Data): string[] {
    return this.modelFor(source)?.problems(value as Data, path) ?? [];
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelFor(parent._source);
    return model ? new model(value, { parent, [SHARED]: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

export class EmbeddedCollection<T extends Document = Document> extends Collection<T> {
  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  protected override _cast(value: unknown): Data[] {
    return Array.from(value as Iterable<unknown>, (entry) => {
      const source = configOf(this.documentName).documentClass.cleanData(asData(entry));
      return { ...source, _id: source._id ?? randomID() };
    });
  }

  protected override _problems(value: unknown, path: string): string[] {
    const sources = value as Source[];
    if (new Set(sources.map(({ _id }) => _id)).size < sources.length) throw new Error("holds the same id twice");
    const { documentClass } = configOf(this.documentName);
    return sources.flatMap((source, index) => documentClass.problems(source, `${path}.${index}`));
  }

  /** The collection and its documents keep their identity from one preparation to the next. */
  override initialize(value: unknown, parent: DataModel): EmbeddedCollection {
    const collection = (parent[this.name ?? ""] ?? new EmbeddedCollection()) as EmbeddedCollection;
    const known = new Map(collection.entries());
    const { documentClass } = configOf(this.documentName);
    const context = { parent, pack: parent.pack, [SHARED]: true, [UNPREPARED]: true };
    collection.clear();
    for (const source of value as Source[]) {
      const document = known.get(source._id);
      if (document) Object.assign(document, { _source: source })._initialize(context);
      collection.set(source._id, document ?? new documentClass(source, context));
    }
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }
}

export const number = (initial: number, options: Data = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const choice = (initial: number, choices: object): NumberField =>
  number(initial, { choices: Object.values(choices) });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });
export const image = (initial: unknown = null): FilePathField => new FilePathField({ initial });
export const ownership = (): ObjectField => new ObjectField({ initial: { default: 0 } });

export const identity = (): Schema => ({ _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() });
export const filing = (): Schema => ({ folder: new ForeignField("Folder"), sort: number(0, { integer: true }) });

/** The subtypes of a document: those in the manifest, after core's own. */
function typesOf(documentName: string): string[] {
  const core = ["Actor", "Item"].includes(documentName) ? [] : ["base"];
  return [...core, ...Object.keys(game.system.documentTypes[documentName] ?? {})];
}

export function subtype(documentName: string, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => typesOf(documentName) }),
    system: new ModelField((source) => configOf(documentName).dataModels[String(source.type)]),
  };
}
