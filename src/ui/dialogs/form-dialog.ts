import type { Result } from "../../commands/result.ts";
import { say, signed } from "../format.ts";
import { TEMPLATES, Window } from "./window.ts";

export interface Choice {
  value: string;
  label: string;
  selected?: boolean;
}

/** A control shadows the form element's member of the same name, so `name` must not be one such as "remove". */
export type Field = { name: string; label: string; hint?: string } & (
  | { select: Choice[] }
  | { boxes: Choice[]; single?: boolean }
  | { number: { value: number | null; min: number; max: number; step?: number } }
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

export function flag(name: string, checked = false): Field {
  return { name, label: say(`Dialog.${name}`), flag: { checked } };
}

export function modifierField(name = "modifier"): Field {
  return { name, label: say("Dialog.modifier"), number: { value: 0, min: -100, max: 100 } };
}

/** What the user entered. */
export class Answers {
  constructor(private readonly data: FormData) {}

  /** Undefined for a blank. The rules check every value, so one from a list is taken as that list's type. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names the list
  text<Value extends string = string>(name: string): Value | undefined {
    return this.list<Value>(name)[0] || undefined;
  }

  list<Value extends string = string>(name: string): Value[] {
    return this.data.getAll(name) as Value[];
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  flag(name: string): boolean {
    return this.data.has(name);
  }
}

export interface Form {
  title: string;
  intro?: string;
  fields: Field[];
  button: string;
  submit(answers: Answers): Promise<Result>;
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

  constructor(readonly asked: Form) {
    super({ window: { title: `SF.Dialog.Title.${asked.title}` } });
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...this.asked });
  }

  private async send(form: HTMLFormElement): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    try {
      const result = await this.asked.submit(new Answers(new FormData(form)));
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
