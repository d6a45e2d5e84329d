import { monsterToken } from "../../src/importer/token.ts";
import type { Data } from "../../src/rules/core/changes.ts";
import type { ActorEntry } from "./entries.ts";

// CONST.TOKEN_DISPOSITIONS
export const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const DARKVISION = { visionMode: "darkvision", saturation: -1 };

export function prototypeToken(entry: ActorEntry, img: string, system: Data): Data {
  const { name, type, squares, infravision, disposition } = entry;
  return {
    ...monsterToken(name, img, system),
    ...(squares && { width: squares, height: squares }),
    ...(type !== "monster" && { actorLink: true, appendNumber: false }),
    disposition: DISPOSITIONS[disposition],
    // The range is how far it sees without light. Only Foundry's own form gives darkvision its gray.
    sight: { enabled: true, range: infravision, visionMode: "basic", ...(infravision > 0 && DARKVISION) },
  };
}
