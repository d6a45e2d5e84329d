import type { Data } from "../../src/rules/core/changes.ts";
import type { Models } from "../packs/models.ts";

/** Each type's default data, in the layout of Foundry's older template.json. */
export async function templateOf(models: Models): Promise<Data> {
  const template: Data = {};
  for (const [documentName, types] of Object.entries(models)) {
    const section: Data = { types: Object.keys(types) };
    for (const [type, clean] of Object.entries(types)) section[type] = await clean({});
    template[documentName] = section;
  }
  return template;
}
