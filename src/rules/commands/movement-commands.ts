import { between, flag, listOf, oneOf, shaped, text } from "../core/schemas.ts";
import { travelled, type Position } from "../core/space.ts";
import { MOVEMENT_MODES } from "../model/schema/actor.ts";
import { moved } from "../resolve/movement/moved.ts";
import { provoke, react } from "../resolve/movement/opportunity.ts";
import type { Step } from "../resolve/movement/path.ts";
import type { Commands } from "./registry.ts";
import type { CreatureId } from "./requests.ts";

export interface MovementRequests {
  /** Records a move that a token has made. */
  moved: { who: CreatureId; from: Position; steps: Step[] };
  /** Halts a mover that is about to step out of reach. */
  provoke: { who: CreatureId; to: Position };
  /** Answers the prompt for an opportunity attack. */
  react: { who: CreatureId; attack: boolean; weapon?: string };
}

/** Squares. Each one is traced, so a wild coordinate would otherwise hang the GM's client. */
const LONGEST_WALK = 5000;

export const coordinate = between(-100_000, 100_000);
const position = { x: coordinate, y: coordinate, elevation: coordinate };
const step = shaped({ ...position, gait: oneOf([...MOVEMENT_MODES, "crawl", "free"]), difficulty: between(0, 1000) });

function isEndless({ from, steps }: MovementRequests["moved"]): boolean {
  const lengths = steps.map((to, index) =>
    to.gait === "free" ? 0 : travelled("square", steps[index - 1] ?? from, to),
  );
  return lengths.reduce((sum, length) => sum + length, 0) > LONGEST_WALK;
}

export const MOVEMENT_COMMANDS: Commands<MovementRequests> = {
  moved: {
    rule: moved,
    forAll: true,
    timeless: true,
    shape: { who: text, from: shaped(position), steps: listOf(step, 1) },
    fault: (request) => (isEndless(request) ? "steps" : null),
  },
  provoke: { rule: provoke, shape: { who: text, to: shaped(position) } },
  react: { rule: react, shape: { who: text, attack: flag, "weapon?": text } },
};
