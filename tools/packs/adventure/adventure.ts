import * as v from "valibot";
import type { Data } from "../../../src/rules/core/changes.ts";
import { Problem } from "../../errors.ts";
import { fields, list, mapping, parse, text } from "../../schemas.ts";
import {
  actorDocument,
  folderDocument,
  linkedActor,
  stats,
  type PackContext,
  type PackDocument,
  type TypedDocument,
} from "../documents.ts";
import { ActorEntrySchema, entryFields, idFor, LinkedActorSchema } from "../entries.ts";
import { journalDocument } from "../journals.ts";
import { macroDocument, macroEntries } from "../macros.ts";
import { picture } from "../pictures.ts";
import { tableDocument } from "../tables.ts";
import { characterDocument } from "./characters.ts";
import { sceneDocument, SceneSchema } from "./scene.ts";

// CONST.DOCUMENT_OWNERSHIP_LEVELS. These are everyone's, since a new world has no players yet to name.
const [OBSERVED, OWNED] = [2, 3].map((level) => ({ ownership: { default: level } }));

const AdventureSchema = fields({
  ...entryFields,
  description: text,
  /** Files beside this one. */
  journal: text,
  characters: text,
  party: fields({ name: text, img: picture, wandering: mapping }),
  actors: v.optional(list(LinkedActorSchema), []),
  tables: v.optional(list(mapping), []),
  macros: v.optional(list(mapping), []),
  scene: SceneSchema,
});

/** Foundry keeps an Adventure's contents inside it, so they have no keys of their own. */
function inline(documents: PackDocument[]): unknown {
  return JSON.parse(JSON.stringify(documents, (key, value: unknown) => (key === "_key" ? undefined : value)));
}

/** `read` gives the content of a file beside the entry's own. */
export async function adventureDocument(
  value: unknown,
  where: string,
  outer: PackContext,
  read: (file: string) => unknown,
): Promise<PackDocument> {
  const entry = parse(AdventureSchema, value, where);
  const { name } = entry;
  const { manifest } = outer;
  const _id = entry.id ?? outer.idOf(name);
  const contents: { type: string; document: PackDocument }[] = [];
  const folderId = (type: string): string => idFor(_id, "folder", type);
  const keep = <Made extends PackDocument>(type: string, made: Made, more: Data = {}): Made => {
    if (contents.some((each) => each.type === type && each.document._id === made._id))
      throw new Problem(`${where}: duplicate of the name "${made.name}"`);
    contents.push({ type, document: { ...made, ...more, folder: folderId(type) } });
    return made;
  };
  // A link without a pack names one of the adventure's own documents, as it will be in the world.
  const context: PackContext = {
    ...outer,
    idOf: (own) => idFor(_id, own),
    folderId: () => null,
    resolveLink(link, place, wanted) {
      const own = contents.find(({ type, document }) => document.name === link && type === (wanted ?? type));
      return own ? { ...own, uuid: `${own.type}.${own.document._id}` } : outer.resolveLink(link, place, wanted);
    },
  };

  for (const actor of entry.actors) keep("Actor", await linkedActor(actor, `${where}, ${actor.link}`, context));
  for (const table of entry.tables) keep("RollTable", tableDocument(table, `${where}, tables`, context));
  for (const macro of entry.macros.flatMap((each) => macroEntries(each, `${where}, macros`, [], manifest.id)))
    keep("Macro", macroDocument(context.idOf(macro.name), macro, context));

  const characters: TypedDocument[] = [];
  for (const each of parse(list(mapping), read(entry.characters), `${where}, characters`))
    characters.push(keep("Actor", await characterDocument(each, `${where}, ${String(each.name)}`, context), OWNED));
  const { wandering, ...party } = entry.party;
  const system = {
    members: characters.map((character) => ({ actor: `Actor.${character._id}` })),
    wandering: {
      ...wandering,
      table: context.resolveLink(String(wandering.table), `${where}, party`, "RollTable").uuid,
    },
  };
  const partyEntry = parse(
    ActorEntrySchema,
    { ...party, type: "party", disposition: "friendly", system },
    `${where}, party`,
  );
  keep("Actor", await actorDocument(context.idOf(party.name), partyEntry, `${where}, party`, context), OBSERVED);

  const markdown = parse(text, read(entry.journal), `${where}, journal`);
  const journal = keep("JournalEntry", journalDocument(markdown, `${where}, ${entry.journal}`, context));
  const scene = keep("Scene", sceneDocument(name, entry.scene, journal, `${where}, scene`, context));

  const all = (type: string): unknown => inline(contents.flatMap((each) => (each.type === type ? each.document : [])));
  const types = [...new Set(contents.map(({ type }) => type))];
  return {
    _id,
    _key: `!adventures!${_id}`,
    name,
    img: scene.levels[0]?.background.src,
    description: `<p>${entry.description}</p>`,
    actors: all("Actor"),
    journal: all("JournalEntry"),
    scenes: all("Scene"),
    tables: all("RollTable"),
    macros: all("Macro"),
    items: [],
    combats: [],
    cards: [],
    playlists: [],
    folders: inline(types.map((type) => folderDocument(folderId(type), name, type, manifest))),
    folder: outer.folderId(entry.folder),
    _stats: stats(manifest),
  };
}
