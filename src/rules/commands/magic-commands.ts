import { between, either, line, listOf, oneOf, roll, shaped, text } from "../core/schemas.ts";
import { COVERS } from "../model/statistics/cover.ts";
import { cast } from "../resolve/magic/cast.ts";
import { doubleEffect, liftPenance } from "../resolve/magic/critical-casting.ts";
import { use } from "../resolve/magic/use.ts";
import { declare } from "../round/declare.ts";
import { coordinate } from "./movement-commands.ts";
import type { Commands } from "./registry.ts";
import type { ActivityRequest, CreatureId } from "./requests.ts";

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
