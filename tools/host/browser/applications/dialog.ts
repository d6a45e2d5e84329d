// types: client/applications/api/dialog.d.mts
import { html, icon, parseCleanHtml } from "../dom.ts";
import { type Data, localize } from "../foundry.ts";
import { refuseUnknownKeys } from "../unmodelled.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Options } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: Button[];
  content?: string | HTMLDivElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  /** Resolves with what the pressed button's callback gives, or with null if the dialog is dismissed. */
  static #ask(config: DialogOptions, buttons: Button[]): Promise<unknown> {
    refuseUnknownKeys(config, ["window", "content", "modal"], "Dialog option");
    return new Promise((resolve, reject) => {
      const dialog = new DialogV2({ position: { width: 400 }, ...config, buttons, submit: resolve });
      dialog.addEventListener("close", () => {
        resolve(null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static input(config: DialogOptions): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return DialogV2.#ask(config, [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", callback }]);
  }

  static confirm(config: DialogOptions): Promise<unknown> {
    return DialogV2.#ask(config, [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false },
    ]);
  }

  get #config(): DialogOptions {
    return this.options;
  }

  protected override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const { buttons, content } = merged as DialogOptions;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    if (content instanceof Element && (content.localName !== "div" || content.hasAttributes())) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    const press = (event: MouseEvent, target: HTMLElement): Promise<void> =>
      this._onSubmit(target as HTMLButtonElement, event);
    for (const { action } of buttons) merged.actions[action] = press;
    return merged;
  }

  protected override _renderHTML(): HTMLFormElement {
    const { content = "", buttons = [] } = this.#config;
    const body = html("div", { class: "dialog-content standard-form" });
    // An element is passed on as markup, so its listeners are lost. Assumption "dialog-content".
    if (typeof content === "string") body.append(parseCleanHtml(content));
    else body.innerHTML = content.innerHTML;
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const controls = buttons.map((entry) => {
      const attributes = { type: "submit", "data-action": entry.action, autofocus: entry === preferred };
      const label = html("span", {}, localize(entry.label));
      return html("button", attributes, entry.icon && icon(entry.icon), label);
    });
    const footer = html("footer", { class: "form-footer" }, ...controls);
    const form = html("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer);
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  protected override _replaceHTML(result: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }

  protected override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  protected async _onSubmit(target: HTMLButtonElement, event: Event): Promise<void> {
    event.preventDefault();
    const pressed = this.#config.buttons?.find((entry) => entry.action === target.dataset.action);
    const result = (await pressed?.callback?.(event, target, this)) ?? pressed?.action;
    await this.#config.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
