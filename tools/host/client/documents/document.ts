/** types: common/abstract/document.d.mts, client/documents/abstract/client-document.d.mts */
import { collectionField, EMBEDDED, isPlain } from "../../server/json.ts";
import type { Data } from "../../server/protocol.ts";
import { OWNERSHIP, ownershipLevel } from "../../server/roles.ts";
import { type EmbeddedCollection, UNPREPARED } from "../data/document-fields.ts";
import { type Context, DataModel, hide, TypeDataModel } from "../data/model.ts";
import { guarded } from "../hooks.ts";
import { configOf, game } from "../state.ts";
import type { User } from "./user.ts";
import { modify } from "./write.ts";

export type DocumentClass = typeof Document;

interface Application {
  render(options: Data): unknown;
  close(options?: Data): unknown;
}

const typeModel = ({ system }: Document): TypeDataModel | undefined =>
  system instanceof TypeDataModel ? system : undefined;

export class Document extends DataModel {
  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, Application>;

  static get implementation(): DocumentClass {
    return configOf(this.documentName).documentClass;
  }

  static override migrateSource(given: Data, current?: Data): Data {
    const source = super.migrateSource(given);
    const type = source.type ?? current?.type ?? "base";
    const model = configOf(this.documentName).dataModels[type as string];
    if (model && isPlain(source.system)) source.system = model.migrateSource(source.system);
    for (const [field, name] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      if (!Array.isArray(source[field])) continue;
      source[field] = source[field].map((entry: unknown) => {
        if (!isPlain(entry)) return entry;
        const old = (current?.[field] as Data[] | undefined)?.find(({ _id }) => _id === entry._id);
        return configOf(name).documentClass.migrateSource(entry, old);
      });
    }
    return source;
  }

  static createDocuments(data: unknown[] = [], options: Data = {}): Promise<Document[]> {
    return modify({ ...options, action: "create", documentName: this.documentName, data });
  }
  static updateDocuments(updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return modify({ ...options, action: "update", documentName: this.documentName, updates });
  }
  static deleteDocuments(ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return modify({ ...options, action: "delete", documentName: this.documentName, ids });
  }
  static async create(data: unknown, options: Data = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], options);
    return Array.isArray(data) ? created : created[0];
  }

  protected override _configure(context: Context): void {
    hide(this, "pack", context.pack ?? null);
    hide(this, "apps", {});
  }

  override _initialize(context: Context = {}): void {
    super._initialize(context);
    if (!context[UNPREPARED]) this._safePrepareData();
  }

  get documentName(): string {
    return (this.constructor as DocumentClass).documentName;
  }
  /** Null until the document is stored, although typed for stored ones. */
  get id(): string {
    return this._source._id as string;
  }
  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent?.getUserLevel(user) ?? ownershipLevel(this.ownership, user.id);
  }
  testUserPermission(user: User, permission: number | keyof typeof OWNERSHIP, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  _safePrepareData(): void {
    guarded(`the preparation of ${this.uuid}`, () => {
      this.prepareData();
    });
  }
  prepareData(): void {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const field of Object.keys(EMBEDDED[this.documentName] ?? {})) {
      for (const document of this[field] as EmbeddedCollection) document._safePrepareData();
    }
  }
  prepareDerivedData(): void {}

  render(force = false, options: Data = {}): void {
    for (const application of Object.values(this.apps)) application.render({ ...options, force });
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as DocumentClass;
    const where = { parent: this.parent, pack: this.pack };
    return (await implementation.updateDocuments([{ ...changes, _id: this.id }], { ...options, ...where }))[0];
  }
  async delete(options: Data = {}): Promise<Document | undefined> {
    const { implementation } = this.constructor as DocumentClass;
    return (await implementation.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const field = EMBEDDED[this.documentName]?.[name] ? name : collectionField(this.documentName, name);
    return this[field] as EmbeddedCollection;
  }
  createEmbeddedDocuments(name: string, data: unknown[] = [], options: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return typeModel(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return typeModel(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return typeModel(this)?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    typeModel(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    typeModel(this)?._onUpdate(changed, options, userId);
    if (options.render !== false) this.render(false, { renderContext: `update${this.documentName}` });
  }
  _onDelete(options: Data, userId: string): void {
    typeModel(this)?._onDelete(options, userId);
    for (const application of Object.values(this.apps)) application.close({ submit: false });
  }

  // Each receives (parent, collection, documents, data or changes or ids, options, userId).
  _onCreateDescendantDocuments(..._event: unknown[]): void {
    this.render();
  }
  _onUpdateDescendantDocuments(..._event: unknown[]): void {
    this.render();
  }
  _onDeleteDescendantDocuments(..._event: unknown[]): void {
    this.render();
  }
}
