/** types: client/helpers/localization.d.mts */
import { isPlain } from "../server/json.ts";
import type { Data } from "../server/protocol.ts";
import { ArrayField, SchemaField } from "./data/container-fields.ts";
import type { DataField } from "./data/field.ts";
import type { ModelClass } from "./data/model.ts";
import { expandObject, getProperty, mergeObject } from "./utils.ts";

const LOOKS_LIKE_KEY = /^[A-Za-z][\w-]*(\.[\w-]+)+$/;

export class Localization {
  readonly lang = "en";
  /** Empty during `init`, as in Foundry. */
  translations: Data = {};

  load(core: Data, system: Data): void {
    this.translations = mergeObject(expandObject(core), system);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Foundry shows a missing key or value as it is; here that is also reported as an error. */
  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (LOOKS_LIKE_KEY.test(key)) console.error(`Missing translation: ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`Missing value {${name}} for the translation ${key}`);
      return String(data[name]);
    });
  }
}

/** Fills each field's label and hint from `PREFIX.FIELDS.path`; a later prefix wins. */
export function localizeModel(i18n: Localization, model: ModelClass): void {
  const visit = (field: DataField, strings: unknown): void => {
    if (!isPlain(strings)) return;
    for (const part of ["label", "hint"] as const) if (typeof strings[part] === "string") field[part] = strings[part];
    if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, strings[name]);
    if (field instanceof ArrayField) visit(field.element, strings.element);
  };
  const { schema, LOCALIZATION_PREFIXES } = model;
  for (const prefix of LOCALIZATION_PREFIXES) visit(schema, getProperty(i18n.translations, `${prefix}.FIELDS`));
}
