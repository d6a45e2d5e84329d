/** types: common/data/fields.d.mts */
import type { Data } from "../../server/protocol.ts";
import { deepClone } from "../utils.ts";
import type { DataModel } from "./model.ts";

/** By class, because a client makes thousands of fields as it loads. */
const defaults = new WeakMap<object, Data>();

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare persisted: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare options: Data;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  static get _defaults(): Data {
    const text = { label: "", hint: "", placeholder: "", validationError: "is not a valid value" };
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      persisted: true,
      gmOnly: false,
      ...text,
    };
  }

  constructor(options: Data = {}) {
    this.options = options;
    const fallbacks = defaults.get(new.target) ?? new.target._defaults;
    defaults.set(new.target, fallbacks);
    for (const key in fallbacks) (this as Data)[key] = key in options ? options[key] : fallbacks[key];
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** @param source The object that holds this field's value. */
  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (data: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  /** What a required field holds when it has no initial value. */
  protected _empty(): unknown {
    return this.nullable ? null : undefined;
  }

  /** assumption: cleaning */
  clean(value: unknown, source: Data = {}): unknown {
    const given = value === undefined || (value === null && !this.nullable) ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cast(given, source);
  }

  protected _cast(value: unknown, _source: Data): unknown {
    return value;
  }

  /** Throws unless `strict` is false. assumption: field-failure */
  validate(value: unknown, { strict = true } = {}): { message: string; invalidValue: unknown } | undefined {
    const message = this.problems(value, "").join("\n").replace(/^: /, "");
    if (message && strict) throw new Error(message);
    return message ? { message, invalidValue: value } : undefined;
  }

  /** Every reason why a cleaned value is invalid, each prefixed with its path. */
  problems(value: unknown, path: string, source: Data = {}): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      const inner = this._problems(value, path, source);
      const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
      // A blank string skips the custom validator.
      if (inner.length > 0 || value === "") return inner;
      return custom?.call(this, value, { source }) === false ? [`${path}: ${this.validationError}`] : [];
    } catch (error) {
      return [`${path}: ${(error as Error).message}`];
    }
  }

  /** Throws for a fault in the value itself, and returns the faults of its parts. */
  protected _problems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Joins a field to its container; an instance cannot be shared between two. */
  attach(parent: DataField, name: string): this {
    if (this.parent) throw new Error(`The field "${name}" already belongs to another parent`);
    this.parent = parent;
    this.name = name;
    return this;
  }
}
