import { type Data, isData } from "../shape.ts";
import type { ActorEntry } from "./entries.ts";

const SQUARES: Partial<Record<string, number>> = { large: 2, huge: 3, gargantuan: 4 };
// CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES
export const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const [ANY_HOVER, OWNER] = [30, 40];
const DARKVISION = { visionMode: "darkvision", saturation: -1 };

/** A shark or a bat that began by walking could hardly move. Null leaves the choice to Foundry. */
function usualMovement(movement: unknown): string | null {
  const rate = (mode: string): number => (isData(movement) ? Number(movement[mode]) : 0);
  if (rate("walk") <= 3 && rate("fly") > rate("walk")) return "fly";
  return rate("walk") <= 1 && rate("swim") > rate("walk") ? "swim" : null;
}

export function prototypeToken(entry: ActorEntry, img: string, { size, movement }: Data): Data {
  const { name, infravision, disposition } = entry;
  const squares = entry.squares ?? SQUARES[String(size)] ?? 1;
  return {
    name,
    width: squares,
    height: squares,
    texture: { src: img },
    lockRotation: true,
    movementAction: usualMovement(movement),
    actorLink: entry.type !== "monster",
    appendNumber: entry.type === "monster",
    disposition: DISPOSITIONS[disposition],
    displayName: ANY_HOVER,
    displayBars: OWNER,
    bar1: { attribute: "hp" },
    // The range is how far it sees without light. Only Foundry's own form gives darkvision its gray.
    sight: { enabled: true, range: infravision, visionMode: "basic", ...(infravision > 0 && DARKVISION) },
  };
}
