import STRINGS from "../../lang/en.json" with { type: "json" };
import type { Say } from "../../src/importer/wording.ts";
import { isData } from "../../src/rules/core/changes.ts";

/** Stands in for Foundry's localization. */
export const say: Say = (key, data = {}) => {
  const found = `SF.${key}`
    .split(".")
    .reduce<unknown>((node, step) => (isData(node) ? node[step] : undefined), STRINGS);
  if (typeof found !== "string") throw new Error(`lang/en.json has no SF.${key}`);
  return found.replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
};
