import { readFileSync } from "node:fs";
import path from "node:path";
import { messageOf, Problem } from "../command.ts";
import { filesUnder } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { isData, show, text } from "../shape.ts";
import { readYaml } from "../yaml.ts";
import { adventureDocument } from "./adventure/adventure.ts";
import { actorDocument, type Context, type Document, folderDocument, itemDocument } from "./documents.ts";
import { actorEntry, idFor, itemEntry } from "./entries.ts";
import { journalDocument } from "./journals.ts";
import { macroDocument, macroEntries } from "./macros.ts";
import { manualJournals } from "./manual.ts";
import type { Models } from "./models.ts";
import { tableDocument } from "./tables.ts";

export interface Pack {
  name: string;
  type: string;
  path: string;
  entries: Document[];
  folders: Document[];
  /** What its entries need besides, by path in the built system. */
  files: Record<string, string>;
}

interface Written {
  value: unknown;
  where: string;
  /** Reads another file of the same folder. */
  beside: (file: string) => unknown;
}

function read(root: string, file: string): unknown {
  try {
    if (file.endsWith(".md")) return readFileSync(path.join(root, file), "utf8");
    if (!/\.ya?ml$/.test(file)) throw new Error("expected a .yaml file");
    return readYaml(path.join(root, file));
  } catch (error) {
    throw new Problem(`packs/${file}: ${messageOf(error)}`);
  }
}

function entriesIn(root: string, file: string): Written[] {
  const content = read(root, file);
  const values: unknown[] = Array.isArray(content) ? content : [content];
  const beside = (other: string): unknown => read(root, path.posix.join(path.posix.dirname(file), other));
  return values.map((value, index) => {
    const name = isData(value) && typeof value.name === "string" ? value.name : `entry ${index + 1}`;
    return { value, where: `packs/${file}: ${name}`, beside };
  });
}

type Maker = (written: Written, context: Context, packs: Pack[]) => Document[] | Promise<Document[]>;

/** By document type, in an order that lets each link to those before it. */
const MAKERS: Record<string, Maker> = {
  async Item({ value, where }, context) {
    const entry = itemEntry(value, where);
    const item = await itemDocument(entry.id ?? context.idOf(entry.name), entry, where, context);
    if (item.system.rider) throw new Problem(`${where}: dangling rider (only a creature's weapon can have one)`);
    return [{ ...item, folder: context.fileUnder(entry.folder) }];
  },
  async Actor({ value, where }, context) {
    const entry = actorEntry(value, where);
    const actor = await actorDocument(entry.id ?? context.idOf(entry.name), entry, where, context);
    return [{ ...actor, folder: context.fileUnder(entry.folder) }];
  },
  Macro: ({ value, where }, context, packs) =>
    macroEntries(
      value,
      where,
      packs.filter(({ type }) => type === "Item"),
      context.manifest.id,
    ).map((entry) => ({
      ...macroDocument(context.idOf(entry.name), entry, context),
      folder: context.fileUnder(entry.folder),
    })),
  RollTable: ({ value, where }, context) => [tableDocument(value, where, context)],
  JournalEntry: ({ value, where }, context) =>
    isData(value)
      ? manualJournals(value.manual, where, context)
      : [journalDocument(text(value, where), where, context)],
  Adventure: async ({ value, where, beside }, context) => [await adventureDocument(value, where, context, beside)],
};

function add(pack: Pack, document: Document, where: string): void {
  const twin = pack.entries.find(({ _id, name }) => _id === document._id || sameName(name, document.name));
  if (twin) throw new Problem(`${where}: duplicate of the name or id of "${twin.name}"`);
  pack.entries.push(document);
}

function contextFor(pack: Pack, packs: Pack[], manifest: Manifest, models: Models): Context {
  return {
    manifest,
    models,
    idOf: (name) => idFor(pack.name, name),
    follow(link, where, wanted) {
      for (const { name: packName, type, entries } of packs.filter((each) => each.type === (wanted ?? each.type))) {
        const document = entries.find(({ name }) => sameName(`${packName}/${name}`, link));
        if (document) return { document, uuid: `Compendium.${manifest.id}.${packName}.${type}.${document._id}` };
      }
      throw new Problem(
        `${where}: dangling link ${show(link)} (expected pack/Name of an earlier ${wanted ?? "entry"})`,
      );
    },
    ship(file, content) {
      pack.files[file] = content;
      return `systems/${manifest.id}/${file}`;
    },
    fileUnder(name) {
      if (!name) return null;
      const id = idFor(pack.name, "folder", name);
      if (!pack.folders.some(({ _id }) => _id === id)) pack.folders.push(folderDocument(id, name, pack.type, manifest));
      return id;
    },
  };
}

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Turns the YAML under `root` into documents. It reports every faulty entry at once. */
export async function compilePacks(root: string, manifest: Manifest, models: Models): Promise<Pack[]> {
  const packs = manifest.packs.map(({ name, type, path }): Pack => ({
    name,
    type,
    path,
    entries: [],
    folders: [],
    files: {},
  }));
  const faults: string[] = [];
  const note = (error: unknown): void => {
    if (!(error instanceof Problem)) throw error;
    faults.push(error.message);
  };

  const files = filesUnder(root).filter((file) => !path.basename(file).startsWith("."));
  const holds = (pack: Pack, file: string): boolean => file.startsWith(`${pack.name}/`);
  for (const file of files) {
    if (!packs.some((pack) => holds(pack, file))) faults.push(`packs/${file}: not in any pack of system.json`);
  }
  for (const [type, make] of Object.entries(MAKERS)) {
    for (const pack of packs.filter((each) => each.type === type)) {
      const context = contextFor(pack, packs, manifest, models);
      const admit = async (written: Written): Promise<void> => {
        for (const document of await make(written, context, packs)) add(pack, document, written.where);
      };
      // An adventure is a folder, whose other files it reads for itself.
      const isEntry = (file: string): boolean => type !== "Adventure" || path.basename(file) === "adventure.yaml";
      for (const file of files.filter((each) => holds(pack, each) && isEntry(each))) {
        try {
          for (const written of entriesIn(root, file)) await admit(written).catch(note);
        } catch (error) {
          note(error);
        }
      }
    }
  }
  if (faults.length > 0) throw new Problem(faults.join("\n"));
  return packs;
}
