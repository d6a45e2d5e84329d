import { say } from "../common/format.ts";
import type { FieldView } from "./field-view.ts";
import { sayIfAny } from "./labels.ts";

/** Paths under `system`, by the section that shows them. The path of a group stands for all its fields. */
export type Layout = Record<string, string[]>;

interface Section {
  key: string;
  title: string;
  guide: string;
  fields: FieldView[];
}

function flatten(view: FieldView): FieldView[] {
  return view.kind === "group" ? (view.members ?? []).flatMap(flatten) : [view];
}

export function section(key: string, fields: FieldView[]): Section {
  const [title, guide] = [say(`Sheet.Section.${key}`), sayIfAny(`Sheet.Guide.${key}`)];
  const [first] = fields;
  if (fields.length === 1 && first?.kind === "list" && first.label === title)
    return { key, title, guide: "", fields: [{ ...first, headed: true, hint: guide || first.hint }] };
  return { key, title, guide, fields: fields.flatMap(flatten) };
}

export function sections(layout: Layout, field: (path: string) => FieldView): Section[] {
  const system = (path: string): FieldView => field(`system.${path}`);
  return Object.entries(layout).map(([key, paths]) => section(key, paths.map(system)));
}
