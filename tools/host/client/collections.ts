/** types: client/documents/abstract/world-collection.d.mts, client/documents/collections/ */
import type { Data } from "../server/protocol.ts";
import { Collection } from "./collection.ts";
import { asData } from "./data/container-fields.ts";
import type { Combat } from "./documents/combat.ts";
import { Document, type DocumentClass } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import type { Pack } from "./pack.ts";
import { canvas, configOf, game, ui } from "./state.ts";
import { deepClone, mergeObject, setProperty } from "./utils.ts";

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  /** Stored, but not in the collection. types: client/documents/abstract/document-collection.d.mts */
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): DocumentClass {
    return configOf(this.documentName).documentClass;
  }

  /** assumption: embedded-ids */
  fromCompendium(document: unknown, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = deepClone(asData(document));
    if (document instanceof Document && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: Data = {}): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} ${id}`);
    return this.documentClass.create(mergeObject(this.fromCompendium(document, options), changes), options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User | undefined {
    return this.get(game.userId);
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  /** The tracker decides, so there is none before the interface exists. */
  get viewed(): Combat | null {
    return ui.combat?.viewed ?? null;
  }
}
