// types: client/applications/handlebars.d.mts. The comparisons are those that ds, crucible and dcc use unregistered.
import Handlebars from "handlebars";
import { html } from "../dom.ts";
import { type Data, localize, world } from "../foundry.ts";
import { refuseUnknownKeys } from "../unmodelled.ts";

interface Call<Hash> {
  hash: Hash;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  inverted?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

const safe = (elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

/** Handlebars passes its own options after a helper's arguments. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function readChoice(key: string | number, entry: unknown, hash: SelectHash): Choice {
  if (typeof entry !== "object" || entry === null) {
    const [value, label] = hash.inverted ? [entry, key] : [key, entry];
    return { value: String(value), label: String(label) };
  }
  const fields = entry as Data;
  const [value, label] = [fields[hash.valueAttr ?? "value"] ?? key, fields[hash.labelAttr ?? "label"]] as (
    string | number | undefined
  )[];
  if (label === undefined) throw new Error("selectOptions: a choice has no label.");
  return { ...(entry as Partial<Choice>), value: String(value), label: String(label) };
}

function selectOptions(choices: unknown[] | Data, { hash }: Call<SelectHash>): Handlebars.SafeString {
  const known = ["selected", "blank", "localize", "sort", "inverted", "valueAttr", "labelAttr"];
  refuseUnknownKeys(hash, known, "selectOptions");
  const translate = (text: string): string => (hash.localize ? localize(text) : text);
  const many = Array.isArray(hash.selected) || hash.selected instanceof Set;
  const selected = (many ? [...(hash.selected as Iterable<unknown>)] : [hash.selected ?? ""]).map(String);
  const entries = Array.isArray(choices) ? [...choices.entries()] : Object.entries(choices);
  const list = entries.map(([key, entry]) => readChoice(key, entry, hash));
  for (const choice of list) choice.label = translate(choice.label);
  if (hash.sort) list.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof hash.blank === "string") list.unshift({ value: "", label: translate(hash.blank) });

  const loose: Element[] = [];
  const groups = new Map<string, Element>();
  for (const { value, label, group, disabled, selected: marked } of list) {
    const option = html("option", { value, disabled, selected: marked === true || selected.includes(value) }, label);
    if (group && !groups.has(group)) groups.set(group, html("optgroup", { label: translate(group) }));
    if (group) groups.get(group)?.append(option);
    else loose.push(option);
  }
  return safe([...loose, ...groups.values()]);
}

function radioBoxes(
  name: string,
  choices: Record<string, string>,
  { hash }: Call<{ checked?: string; localize?: boolean }>,
): Handlebars.SafeString {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const input = html("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return html("label", { class: "checkbox" }, input, ` ${hash.localize ? localize(label) : label}`);
  });
  return safe(boxes);
}

function numberInput(
  value: number | null,
  { hash }: Call<Record<string, string | number | boolean>>,
): Handlebars.SafeString {
  refuseUnknownKeys(
    hash,
    ["name", "class", "min", "max", "step", "placeholder", "disabled", "readonly"],
    "numberInput",
  );
  const { step } = hash;
  const shown = typeof step === "number" && value ? Number((Math.round(value / step) * step).toFixed(8)) : value;
  return safe([html("input", { type: "number", step: "any", ...hash, value: shown })]);
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): Handlebars.SafeString {
  const number = Number.parseFloat(String(value));
  return new Handlebars.SafeString(`${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`);
}

function localizeHelper(key: unknown, { hash }: Call<Data>): string {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) {
    throw new Error(`localize needs a key, and was given ${String(key)}.`);
  }
  return Object.keys(hash).length > 0 ? world().game.i18n.format(key.toString(), hash) : localize(key.toString());
}

export const CORE_HELPERS = {
  localize: localizeHelper,
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  concat: (...args: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  object: ({ hash }: Call<Data>): Data => hash,
  numberFormat,
  numberInput,
  radioBoxes,
  selectOptions,
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  gte: (a: number, b: number): boolean => a >= b,
  not: (value: unknown): boolean => !value,
  and: (...args: unknown[]): boolean => operands(args).every(Boolean),
  or: (...args: unknown[]): boolean => operands(args).some(Boolean),
} satisfies Record<string, Handlebars.HelperDelegate>;
