// types: client/applications/handlebars.d.mts; foundryvtt/foundryvtt#13102 (partials are not indented)
import Handlebars from "handlebars";
import { messageOf } from "../../../errors.ts";
import { CORE_HELPERS } from "./helpers.ts";

type Template = HandlebarsTemplateDelegate<object>;

const loaded = new Map<string, Promise<Template>>();

Handlebars.registerHelper(CORE_HELPERS);

export { Handlebars };

async function fetchTemplate(path: string): Promise<Template> {
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  const source = await response.text();
  let compiled: Template | undefined;
  // Compiled on first use, since a system may register its helpers after it asks for its templates.
  return (context, options) => {
    const knownHelpers = Object.fromEntries(Object.keys(Handlebars.helpers).map((name) => [name, true]));
    compiled ??= Handlebars.compile<object>(source, { knownHelpers, knownHelpersOnly: true, preventIndent: true });
    try {
      return compiled(context, options);
    } catch (error) {
      throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
    }
  };
}

/** Loads a template once, and registers it as a partial under its id or its path. */
async function getTemplate(path: string, id: string = path): Promise<Template> {
  const loading = loaded.get(path) ?? fetchTemplate(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export async function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
