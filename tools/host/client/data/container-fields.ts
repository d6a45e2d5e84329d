/** types: common/data/fields.d.mts */
import { isPlain } from "../../server/json.ts";
import type { Data } from "../../server/protocol.ts";
import { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

/** A model stands for its source wherever an object is expected. */
export function asData(value: unknown): Data {
  if (isPlain(value)) return value;
  const model = value as Partial<DataModel> | null | undefined;
  return typeof model?.toObject === "function" ? model.toObject() : {};
}

export class SchemaField extends DataField {
  declare fields: Schema;
  /** Kept, because every document walks its schema each time that it is read or written. */
  #entries: [string, DataField][] = [];

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields: Schema): void {
    for (const [name, field] of Object.entries(fields)) {
      if (!(field instanceof DataField)) throw new Error(`The field "${name}" is not a DataField`);
      this.fields[name] = field.attach(this, name);
    }
    this.#entries = Object.entries(this.fields);
  }

  get(name: string): DataField | undefined {
    return Object.hasOwn(this.fields, name) ? this.fields[name] : undefined;
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  entries(): [string, DataField][] {
    return this.#entries;
  }

  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => {
      if (field instanceof ArrayField) return name === "element" || /^\d+$/.test(name) ? field.element : undefined;
      return field instanceof SchemaField ? field.get(name) : undefined;
    }, this);
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    const given = asData(value);
    // Later fields see the cleaned values of earlier ones, as `system` needs `type`.
    const source = { ...given };
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      if (field.persisted) source[name] = cleaned[name] = field.clean(given[name], source);
    }
    return cleaned;
  }

  protected override _problems(value: unknown, path: string): string[] {
    const source = value as Data;
    const problems: string[] = [];
    for (const [name, field] of this.entries()) {
      if (field.persisted) problems.push(...field.problems(source[name], path ? `${path}.${name}` : name, source));
    }
    return problems;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    const prepared: Data = {};
    for (const [name, field] of this.entries()) {
      prepared[name] = field.initialize(field.persisted ? value[name] : field.clean(undefined, value), model);
    }
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (value === null || value === undefined) return value;
    const plain: Data = {};
    for (const [name, field] of this.entries()) plain[name] = field.toObject((value as Data)[name]);
    return plain;
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;
  declare empty: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, empty: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = element.attach(this, "element");
  }

  protected override _empty(): unknown {
    return [];
  }

  protected override _cast(value: unknown, source: Data): unknown[] {
    let elements: unknown[] = [value];
    if (typeof value === "object" && value !== null && Symbol.iterator in value) elements = [...(value as unknown[])];
    else if (isPlain(value)) {
      // A form submits an array as an object with numeric keys. assumption: arrays-replace
      elements = [];
      for (const [key, element] of Object.entries(value)) if (/^\d+$/.test(key)) elements[Number(key)] = element;
    }
    return Array.from(elements, (element) => this.element.clean(element, source));
  }

  protected override _problems(value: unknown, path: string): string[] {
    const elements = value as unknown[];
    const min = this.empty ? this.min : Math.max(1, this.min);
    if (elements.length < min || elements.length > this.max)
      throw new Error(`may not have ${elements.length} elements`);
    return elements.flatMap((element, index) => this.element.problems(element, `${path}.${index}`));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((element) => this.element.initialize(element, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as Iterable<unknown>, (element) => this.element.toObject(element)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
