import { say } from "../common/format.ts";
import { typedNumber } from "../common/numbers.ts";

/** What a sheet reads from a data field. Each kind of field has only some of these. */
export interface SheetField {
  initial?: unknown;
  blank?: boolean;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: Record<string, string>;
  fields?: Record<string, SheetField>;
  element?: SheetField;
  validate(value: unknown, options: { strict: boolean }): { message: string } | undefined;
}

export type FieldKind = "group" | "list" | "set" | "choice" | "flag" | "number" | "text";

export function asField(field: object): SheetField {
  return field as SheetField;
}

export function kindOf(field: object): FieldKind {
  const { ArrayField, BooleanField, NumberField, SchemaField } = foundry.data.fields;
  const own = asField(field);
  if (field instanceof SchemaField) return "group";
  if (field instanceof ArrayField) return own.element && kindOf(own.element) === "choice" ? "set" : "list";
  if (field instanceof BooleanField) return "flag";
  if (field instanceof NumberField) return "number";
  return own.choices ? "choice" : "text";
}

export function fieldAt(schema: SheetField, path: string): SheetField {
  return path.split(".").reduce((parent, key) => {
    const child = parent.fields?.[key];
    if (!child) throw new Error(`The schema has no field ${path}.`);
    return child;
  }, schema);
}

/** What a new row of a list holds. */
export function initialOf(field: SheetField): unknown {
  if (kindOf(field) !== "group") return field.initial;
  return Object.fromEntries(Object.entries(field.fields ?? {}).map(([key, child]) => [key, initialOf(child)]));
}

export type TypedValue = { value: unknown } | { refusal: string };

/** Foundry would round and clamp a number silently, so a slip of the finger is caught here. */
function readNumber({ nullable, integer, min = -Infinity, max = Infinity }: SheetField, text: string): TypedValue {
  if (text === "" && nullable) return { value: null };
  const value = typedNumber(text, Boolean(integer));
  if (Number.isFinite(value) && value >= min && value <= max && (!integer || Number.isInteger(value))) return { value };
  return { refusal: say(integer ? "Invalid.integer" : "Invalid.amount", { min, max }) };
}

/** The value that typed text stands for, or why the field will not take it. */
export function readText(field: SheetField, typed: string): TypedValue {
  const text = typed.trim();
  if (kindOf(field) === "number") return readNumber(field, text);
  if (text === "" && !field.blank) return { refusal: say("Invalid.required") };
  const failure = field.validate(text, { strict: false });
  return failure ? { refusal: failure.message } : { value: text };
}
