import type { Data } from "../../src/rules/core/changes.ts";
import { loadModels } from "../host/headless/table.ts";

type DocumentName = "Actor" | "Item";

/** By document name and type: fills in a schema's defaults and cleans as Foundry does, or rejects. */
export type Models = Record<DocumentName, Record<string, (system: Data) => Promise<Data>>>;

declare const CONFIG: Record<DocumentName, { dataModels: Record<string, new (data: Data) => { toObject(): Data }> }>;

function typesInClient(name: DocumentName): string[] {
  return Object.keys(CONFIG[name].dataModels);
}

function cleanInClient({ name, type, system }: { name: DocumentName; type: string; system: Data }): Data {
  const Model = CONFIG[name].dataModels[type];
  return Model ? new Model(system).toObject() : {};
}

/** The data models that the built system at `dist` registers. They work until `close`. */
export async function openModels(dist: string): Promise<{ models: Models; close: () => Promise<void> }> {
  const seat = await loadModels(dist);
  const modelsOf = async (name: DocumentName): Promise<Models[DocumentName]> => {
    const types = await seat.evaluate(typesInClient, name);
    return Object.fromEntries(
      types.map((type) => [type, (system: Data) => seat.evaluate(cleanInClient, { name, type, system })]),
    );
  };
  return { models: { Actor: await modelsOf("Actor"), Item: await modelsOf("Item") }, close: () => seat.leave() };
}

export async function withModels<Result>(dist: string, use: (models: Models) => Promise<Result>): Promise<Result> {
  const { models, close } = await openModels(dist);
  return use(models).finally(close);
}
