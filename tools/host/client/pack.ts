/** A locked compendium. types: client/documents/collections/compendium-collection.d.mts */
import type { Data, PackMetadata, Source } from "../server/protocol.ts";
import { OWNERSHIP, type USER_ROLES } from "../server/roles.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import type { User } from "./documents/user.ts";
import { request } from "./link.ts";
import { configOf, game } from "./state.ts";
import { getProperty, setProperty } from "./utils.ts";

export class Pack {
  readonly locked = true;
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly metadata: PackMetadata & Data;
  readonly #entries: Source[];
  #index: Collection<Source> | undefined;
  readonly #documents = new Map<string, Document>();
  #sources: Promise<Source[]> | undefined;

  constructor(metadata: PackMetadata, index: Source[]) {
    this.collection = `${game.system.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.metadata = { ...metadata, id: this.collection, packageName: game.system.id, packageType: "system" };
    this.#entries = index;
  }

  get index(): Collection<Source> {
    const withUuid = (entry: Source): [string, Source] => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }];
    return (this.#index ??= new Collection(this.#entries.map(withUuid)));
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const byRole = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    const held = byRole.filter(([role]) => user.hasRole(role as keyof typeof USER_ROLES));
    return Math.max(OWNERSHIP.NONE, ...held.map(([, level]) => OWNERSHIP[level as keyof typeof OWNERSHIP]));
  }

  #load(): Promise<Source[]> {
    const fetch = async (): Promise<Source[]> =>
      ((await request({ type: "pack", name: this.metadata.name })) as { documents: Source[] }).documents;
    return (this.#sources ??= fetch());
  }

  #build(source: Source): Document {
    const { documentClass } = configOf(this.documentName);
    const document = this.#documents.get(source._id) ?? new documentClass(source, { pack: this.collection });
    this.#documents.set(source._id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length > 0 ? await this.#load() : []) {
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = (await this.#load()).find(({ _id }) => _id === id);
    return source ? this.#build(source) : null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean => Object.entries(query).every(([key, wanted]) => source[key] === wanted);
    return (await this.#load()).filter(matches).map((source) => this.#build(source));
  }
}
