import type { Result } from "../../commands/result.ts";
import { noteFocus } from "../common/focus.ts";
import { say, signed } from "../common/format.ts";
import { typedNumber } from "../common/numbers.ts";
import { TEMPLATES, Window } from "../common/window.ts";
import { isLarge, whyNotNumber, type NumberInput } from "./number-field.ts";

export interface Choice {
  value: string;
  label: string;
  selected?: boolean;
}

/** A control shadows the form element's member of the same name, so `name` must not be one such as "remove". */
export type DialogField = { name: string; label: string; hint?: string } & (
  | { select: Choice[] }
  | { boxes: Choice[]; single?: boolean }
  | { number: NumberInput }
  | { text: { value: string; required?: boolean } }
  | { flag: { checked: boolean } }
);

export function choicesOf(
  family: string,
  values: readonly (string | number)[],
  chosen: readonly unknown[] = [],
): Choice[] {
  return values.map((value) => ({
    value: String(value),
    label: say(`${family}.${value}`),
    selected: chosen.includes(value),
  }));
}

/** A circumstance to tick, named at `SF.Part.<value>` and followed by what it is worth. */
export function factorChoice(value: string, modifier: number): Choice {
  return { value, label: `${say(`Part.${value}`)} (${signed(modifier)})` };
}

export function flag(name: string, checked = false): DialogField {
  return { name, label: say(`Dialog.${name}`), flag: { checked } };
}

export function modifierField(name = "modifier", value = 0): DialogField {
  return { name, label: say("Dialog.modifier"), number: { value, min: -100, max: 100 } };
}

/** What the user entered. */
export class Answers {
  constructor(private readonly data: FormData) {}

  /** Undefined for a blank. The rules check every value, so one from a list is taken as that list's type. */
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller names the list
  text<Value extends string = string>(name: string): Value | undefined {
    return this.list<Value>(name)[0] || undefined;
  }

  list<Value extends string = string>(name: string): Value[] {
    return this.data.getAll(name) as Value[];
  }

  number(name: string): number | undefined {
    const text = this.text(name)?.trim();
    return text ? typedNumber(text, false) : undefined;
  }

  flag(name: string): boolean {
    return this.data.has(name);
  }
}

interface Form {
  title: string;
  intro?: string;
  fields: DialogField[];
  button: string;
  submit(answers: Answers): Promise<Result>;
}

function whyNot(field: DialogField, text: string): string | null {
  if ("number" in field) return whyNotNumber(field.number, text);
  if ("select" in field) return field.select.length === 0 ? say("Invalid.nothingToChoose") : null;
  return "text" in field && field.text.required && text.trim() === "" ? say("Invalid.required") : null;
}

/** The rules would refuse these too, but in the words of a request's fields and not of the form's. */
function firstFault(fields: DialogField[], answers: Answers): { name: string; message: string } | undefined {
  return fields.flatMap((field) => {
    const why = whyNot(field, answers.text(field.name) ?? "");
    return why ? { name: field.name, message: say("Sheet.labelOf", { name: field.label, label: why }) } : [];
  })[0];
}

/** A small form that runs a command. If the command is refused it stays open, with the reason and all that was typed. */
export class FormDialog extends Window {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["speed-factor", "sf-dialog"],
    position: { width: 380 },
    form: {
      handler(this: FormDialog, _event: Event, form: HTMLFormElement): Promise<void> {
        return this.send(form);
      },
    },
  };

  static override PARTS = {
    form: { template: `${TEMPLATES}/dialogs/form.hbs`, templates: [`${TEMPLATES}/dialogs/field.hbs`] },
  };

  #sending = false;
  /** Gives the focus back to the button that opened the form, if a key pressed it. */
  readonly #refocus: (() => void) | null;

  constructor(readonly asked: Form) {
    super({ window: { title: `SF.Dialog.Title.${asked.title}` } });
    const opener = document.querySelector<HTMLElement>("button:focus-visible");
    this.#refocus = opener ? noteFocus(opener) : null;
  }

  protected override _prepareContext(): Promise<object> {
    const fields = this.asked.fields.map((field) => ({ ...field, large: "number" in field && isLarge(field.number) }));
    return Promise.resolve({ ...this.asked, fields });
  }

  override async close(options?: { animate?: boolean }): Promise<unknown> {
    await super.close(options);
    this.#refocus?.();
    return this;
  }

  private async send(form: HTMLFormElement): Promise<void> {
    if (this.#sending) return;
    const answers = new Answers(new FormData(form));
    const fault = firstFault(this.asked.fields, answers);
    form.querySelector(".sf-refusal")?.replaceChildren(fault?.message ?? "");
    if (fault) {
      form.querySelector<HTMLElement>(`[name="${fault.name}"]`)?.focus();
      return;
    }
    this.#sending = true;
    try {
      const result = await this.asked.submit(answers);
      if (result.ok) await this.close();
      else form.querySelector(".sf-refusal")?.replaceChildren(result.message);
    } finally {
      this.#sending = false;
    }
  }
}

const latest = new Map<string, FormDialog>();

/** Takes the place of the last form of its kind, so that a double click leaves no twin behind it. */
export async function showForm(dialog: FormDialog): Promise<void> {
  const earlier = latest.get(dialog.asked.title);
  latest.set(dialog.asked.title, dialog);
  await Promise.all([earlier?.close({ animate: false }), dialog.render({ force: true })]);
}

export function openForm(form: Form): Promise<void> {
  return showForm(new FormDialog(form));
}
