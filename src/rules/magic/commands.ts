import { COVERS } from "../combat/cover.ts";
import { coordinate } from "../movement/commands.ts";
import type { Commands } from "../play/command.ts";
import type { ActivityRequest, CreatureId } from "../play/requests.ts";
import { between, either, line, listOf, oneOf, roll, shaped, text } from "../play/shapes.ts";
import { cast } from "./cast.ts";
import { doubleEffect, liftPenance } from "./casting/offers.ts";
import { declare } from "./declare.ts";
import { use } from "./use.ts";

export interface MagicRequests {
  /** A null spell declares nothing, or gives up the one declared. */
  declare: { who: CreatureId; item: string | null };
  cast: ActivityRequest;
  use: ActivityRequest;
  /** Finishes the critical casting on that line of a card, with the chosen effect doubled. */
  doubleEffect: { who: CreatureId; card: string; line: number; effect: string };
  liftPenance: { card: string; line: number };
}

export const area = shaped({ x: coordinate, y: coordinate, "direction?": between(-360, 360) });
const activity = { ...roll, "area?": area, who: text, item: text, "targets?": listOf(text), "cover?": oneOf(COVERS) };

export const MAGIC_COMMANDS: Commands<MagicRequests> = {
  declare: { rule: declare, shape: { who: text, item: either(text, oneOf([null])) } },
  cast: { rule: cast, shape: activity },
  use: { rule: use, shape: activity },
  doubleEffect: { rule: doubleEffect, shape: { who: text, card: text, line, effect: text } },
  liftPenance: { rule: liftPenance, gmOnly: true, shape: { card: text, line } },
};
