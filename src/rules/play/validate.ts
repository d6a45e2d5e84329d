import { ABILITIES } from "../character/abilities.ts";
import { CHARACTER_SHAPES } from "../character/commands.ts";
import { SAVES } from "../character/save-table.ts";
import { THIEF_SKILLS } from "../character/thief-skills.ts";
import { COVERS } from "../combat/cover.ts";
import { MOVEMENT_MODES } from "../creature/creature.ts";
import { CONDITIONS } from "../creature/effect.ts";
import { DAMAGE_TYPES } from "../creature/items.ts";
import { THREATS } from "../creature/saves.ts";
import { EDGES } from "../dice/advantage.ts";
import { ENCOUNTER_SHAPES } from "../encounter/commands.ts";
import { LIGHT_SHAPES } from "../expedition/light/commands.ts";
import { MORALE_SHAPES } from "../morale/commands.ts";
import { HAZARD_SHAPES } from "../hazards/commands.ts";
import { travelled } from "../movement/space.ts";
import { CLOCK_SHAPES } from "../expedition/clock-commands.ts";
import { PARTY_SHAPES } from "../expedition/party-commands.ts";
import { MEMORY_SHAPES } from "../memory/commands.ts";
import { refusal, type Refusal } from "../refusal.ts";
import { AWARENESS, SURPRISE_FACTORS } from "../round/awareness.ts";
import { INTENTS, READIED_DEEDS, SITUATIONS } from "../round/fight.ts";
import { SPOILS_SHAPES } from "../spoils/commands.ts";
import { isData } from "./changes.ts";
import { FEATS, type CommandName, type Requests } from "./requests.ts";
import {
  between,
  either,
  firstFault,
  flag,
  listOf,
  LONGEST_WALK,
  oneOf,
  shaped,
  text,
  whole,
  type Shape,
  type Test,
} from "./shapes.ts";

const side: Test = (value) =>
  typeof value === "string" && /^[\w-]{1,40}$/.test(value) && !(value in {}) && !value.startsWith("-");
const modifier = whole(-100, 100);
const several = either(text, listOf(text, 1));
const coordinate = between(-100_000, 100_000);
const position = { x: coordinate, y: coordinate, elevation: coordinate };
const step = shaped({ ...position, gait: oneOf([...MOVEMENT_MODES, "crawl", "free"]), difficulty: between(0, 1000) });
const roll = { "edge?": oneOf(EDGES), "modifier?": modifier };
const area = shaped({ x: coordinate, y: coordinate, "direction?": between(-360, 360) });
const activity = { ...roll, "area?": area, who: text, item: text, "targets?": listOf(text), "cover?": oneOf(COVERS) };
const attempt = (shape: Shape): Test => shaped({ ...shape, "dc?": whole(1, 40) });
const check = either(
  attempt({ kind: oneOf(["save"]), save: oneOf(SAVES), "threat?": oneOf(THREATS) }),
  attempt({ kind: oneOf(["ability"]), ability: oneOf(ABILITIES) }),
  attempt({ kind: oneOf(["proficiency"]), name: text, "ability?": oneOf(ABILITIES), "modifier?": modifier }),
  attempt({ kind: oneOf(["skill"]), skill: oneOf(THIEF_SKILLS) }),
  attempt({ kind: oneOf(FEATS) }),
);
const watch = shaped({
  side,
  awareness: oneOf(AWARENESS),
  "factors?": listOf(oneOf(Object.keys(SURPRISE_FACTORS))),
  "modifier?": modifier,
});
const faces: Test = (value) =>
  isData(value) && Object.entries(value).every(([id, face]) => side(id) && whole(1, 10)(face));
const act = {
  who: text,
  action: oneOf([
    "withdraw",
    "set",
    "sustain",
    "parry",
    "reload",
    "escape",
    "interact",
    "other",
    "tend",
    "help",
    "ready",
  ]),
};

export const SHAPES: Record<CommandName, Shape> = {
  ...CHARACTER_SHAPES,
  ...HAZARD_SHAPES,
  ...MEMORY_SHAPES,
  ...ENCOUNTER_SHAPES,
  ...MORALE_SHAPES,
  ...SPOILS_SHAPES,
  ...CLOCK_SHAPES,
  ...LIGHT_SHAPES,
  ...PARTY_SHAPES,
  attack: {
    ...roll,
    who: several,
    targets: listOf(text),
    "weapon?": text,
    "cover?": oneOf(COVERS),
    "concealment?": oneOf(COVERS),
    "backstab?": flag,
    "rear?": flag,
    "flank?": flag,
    "charge?": oneOf([true, false, "ifNeeded"]),
    "thrown?": flag,
    "routine?": flag,
  },
  cast: activity,
  use: activity,
  doubleEffect: { who: text, card: text, line: whole(0, 100_000), effect: text },
  liftPenance: { card: text, line: whole(0, 100_000) },
  check: { ...roll, who: several, check, "answers?": text, "blind?": flag },
  askForCheck: { who: listOf(text, 1), check, "modifier?": modifier, "blind?": flag },
  turnUndead: { who: text, targets: listOf(text) },
  raise: { who: text },
  damage: { who: several, formula: text, "damageType?": oneOf(DAMAGE_TYPES) },
  heal: { who: several, formula: text },
  applyDamage: { card: text, "line?": whole(0, 100_000), "scale?": between(0, 10) },
  condition: { who: text, "add?": oneOf(CONDITIONS), "remove?": oneOf(CONDITIONS), "source?": text },
  start: { "sides?": listOf(watch) },
  declare: { who: text, item: either(text, oneOf([null])) },
  initiative: { "sides?": listOf(side), "faces?": faces, "who?": listOf(text), "face?": whole(1, 20) },
  intend: { who: several, intent: oneOf(INTENTS) },
  draw: { who: text, weapons: listOf(text) },
  act,
  stand: { who: text },
  trigger: { who: text, "targets?": listOf(text), "item?": text, "area?": area },
  react: { who: text, attack: flag, "weapon?": text },
  endTurn: { who: several },
  endRound: {},
  editSide: {
    side,
    "name?": text,
    "enemies?": listOf(side),
    "situations?": listOf(oneOf(Object.keys(SITUATIONS))),
    "members?": listOf(text),
    "remove?": flag,
  },
  correct: {
    who: text,
    "count?": whole(-99, 99),
    "moved?": between(0, 999),
    "reacted?": flag,
    "interacted?": flag,
    "acted?": flag,
    "done?": flag,
  },
  resetRound: {},
  undo: { card: text },
  stepBack: { "round?": flag },
  moved: { who: text, from: shaped(position), steps: listOf(step, 1) },
  unmoved: { who: text },
  provoke: { who: text, to: shaped(position) },
  review: { "who?": listOf(text), "hurt?": flag },
};

export const ACT_EXTRAS: Partial<Record<string, Shape>> = {
  tend: { target: text },
  help: { target: text },
  ready: { deed: oneOf(READIED_DEEDS), trigger: text },
};

function isEndless({ from, steps }: Requests["moved"]): boolean {
  const lengths = steps.map((to, index) =>
    to.gait === "free" ? 0 : travelled("square", steps[index - 1] ?? from, to),
  );
  return lengths.reduce((sum, length) => sum + length, 0) > LONGEST_WALK;
}

export function whyMalformed(request: unknown): Refusal | null {
  const { command, action } = isData(request) ? request : { command: null, action: null };
  if (typeof command !== "string" || !Object.hasOwn(SHAPES, command))
    return refusal("badRequest", { field: "command" });
  const extras = command === "act" && act.action(action) ? ACT_EXTRAS[String(action)] : {};
  const field = firstFault({ command: text, "override?": flag, ...SHAPES[command as CommandName], ...extras }, request);
  if (field !== null) return refusal("badRequest", { field: field.slice(0, 40) });
  return command === "moved" && isEndless(request as Requests["moved"])
    ? refusal("badRequest", { field: "steps" })
    : null;
}
