/** types: common/abstract/data.d.mts, common/abstract/type-data.d.mts */
import { isPlain, merge } from "../../server/json.ts";
import type { Data } from "../../server/protocol.ts";
import { deepClone, expandObject, isEmpty } from "../utils.ts";
import { asData, type Schema, SchemaField } from "./container-fields.ts";
import { difference } from "./difference.ts";

/** Marks data as a live, already cleaned part of a larger source, to be shared and not copied. */
export const SHARED = Symbol("shared source");

export interface Context extends Data {
  parent?: DataModel | null;
  strict?: boolean;
  [SHARED]?: boolean;
}

export type ModelClass = typeof DataModel;

export class DataModelValidationError extends Error {}

/** Sets a property that is not part of a model's data. */
export function hide(target: object, key: string, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, configurable: true, enumerable: false });
}

const schemas = new WeakMap<ModelClass, SchemaField>();

// Data is prepared inside the constructor, so no subclass may use instance fields or private members.
export class DataModel {
  [key: string]: unknown;
  declare _source: Data;
  declare parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];
  static documentName = "";
  /** The first step of every field's `fieldPath`. */
  protected static schemaName: string | undefined;

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? Object.assign(new SchemaField(this.defineSchema()), { name: this.schemaName });
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates whole sources and partial updates alike (foundryvtt/foundryvtt#14482). */
  static migrateSource(source: Data, _current?: Data): Data {
    const migrated = this.migrateData(source);
    if (!isPlain(migrated)) throw new Error(`${this.name}.migrateData must return the source`);
    return migrated;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_source: Data): void {}

  static problems(source: Data, path = ""): string[] {
    const problems = this.schema.problems(source, path);
    try {
      if (problems.length === 0) this.validateJoint(source);
    } catch (error) {
      problems.push(`${path || this.name}: ${(error as Error).message}`);
    }
    return problems;
  }

  static assertValid(source: Data): void {
    const problems = this.problems(source);
    if (problems.length > 0) throw new DataModelValidationError(`${this.name} is invalid:\n  ${problems.join("\n  ")}`);
  }

  constructor(data: unknown = {}, context: Context = {}) {
    const model = new.target;
    const source = context[SHARED] ? data : model.cleanData(model.migrateSource(expandObject(asData(data))));
    hide(this, "_source", source);
    hide(this, "parent", context.parent ?? null);
    this._configure(context);
    if (!context[SHARED]) this.validate({ strict: context.strict });
    this._initialize(context);
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  protected _configure(_context: Context): void {}

  _initialize(_context: Context = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(field.persisted ? this._source[name] : field.clean(undefined), this);
      // A field that refers to another document resolves it on every read.
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this.updateSource(changes, { dryRun: true });
      else classOf(this).assertValid(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.error(error);
      return false;
    }
  }

  updateSource(given: Data = {}, { dryRun = false, diff = true, recursive = true }: Data = {}): Data {
    if (!recursive) throw new Error("recursive: false is not modelled by the stand-in: use _replace");
    const model = classOf(this);
    const before = this._source;
    const changes = model.migrateSource(expandObject(given), before);
    const after = model.cleanData(merge(deepClone(before), changes, model.documentName));
    model.assertValid(after);
    const changed = difference({ before, after, changes }, model.documentName, Boolean(diff));
    if (!dryRun && !isEmpty(changed)) {
      merge(before, changed, model.documentName);
      this._initialize();
    }
    return changed;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export const classOf = (model: DataModel): ModelClass => model.constructor as ModelClass;

export class TypeDataModel extends DataModel {
  protected static override schemaName = "system";

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
