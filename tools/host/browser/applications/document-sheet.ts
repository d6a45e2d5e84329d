// types: client/applications/api/document-sheet.d.mts
import { OWNERSHIP } from "../../server/roles.ts";
import { html } from "../dom.ts";
import { type Data, type Doc, localize, world } from "../foundry.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2<D extends Doc = Doc> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: {
      editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement) {
        return this.#editImage(target);
      },
    },
    form: {
      handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) {
        return this.#save(event, form, data, options);
      },
    },
  };

  declare readonly options: Readonly<Options & { document: D }>;

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${world().game.i18n.has(key) ? localize(key) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(world().game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { game } = world();
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  /** The practice table has no file picker, so it asks for the path. Assumption "edit-image". */
  async #editImage(target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path)
      throw new Error("editImage belongs on an <img> with data-edit.");
    if (!this.isEditable) return;
    const value = world().foundry.utils.getProperty(this.document._source, path) as string | null;
    const content = html(
      "div",
      {},
      html("label", {}, "Image path or address", html("input", { type: "text", name: "src", value })),
    );
    const answer = (await DialogV2.input({ window: { title: "Choose an image" }, content })) as { src: string } | null;
    if (!answer) return;
    target.setAttribute("src", answer.src);
    if (this.rendered && this.options.form.submitOnChange) await this.submit();
  }

  async #save(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<unknown> {
    if (!this.isEditable) return undefined;
    return this._processSubmitData(
      event,
      form,
      this._prepareSubmitData(event, form, data, updateData as Data | undefined),
      options,
    );
  }

  protected override _initializeApplicationOptions(options: Data): Options {
    const document = options.document as Doc | undefined;
    if (!document) throw new Error("A document sheet is constructed with { document }.");
    const uniqueId = `${this.constructor.name}-${document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  protected override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields };
    return { ...(await super._prepareContext(options)), ...own, editable: this.isEditable, rootId: this.id };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are disabled too, those of tabs included. Assumption "read-only-sheet". */
  protected _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  protected _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return world().foundry.utils.expandObject(data.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData?: Data): Data {
    const { utils } = world().foundry;
    const changes = utils.mergeObject(this._processFormData(event, form, data), updateData ?? {});
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options?: Data,
  ): Promise<unknown> {
    return { updated: await this.document.update(changes, options) };
  }
}
