import { CHARACTER_RULES } from "../character/commands.ts";
import { askForCheck, check } from "../checks/check.ts";
import { turnUndead } from "../checks/turning.ts";
import { attack } from "../combat/attack.ts";
import { applyDamage, damage, heal } from "../combat/damage.ts";
import type { Procedure } from "../dice/roll.ts";
import { raise } from "../dying/raise.ts";
import { rollForTheFallen } from "../dying/vitality.ts";
import { ENCOUNTER_RULES } from "../encounter/commands.ts";
import { CLOCK_RULES } from "../expedition/clock-commands.ts";
import { LIGHT_RULES } from "../expedition/light/commands.ts";
import { PARTY_RULES } from "../expedition/party-commands.ts";
import { HAZARD_RULES } from "../hazards/commands.ts";
import { cast } from "../magic/cast.ts";
import { doubleEffect, liftPenance } from "../magic/casting/offers.ts";
import { declare } from "../magic/declare.ts";
import { use } from "../magic/use.ts";
import { MEMORY_RULES } from "../memory/commands.ts";
import { recordLosses } from "../morale/band.ts";
import { MORALE_RULES } from "../morale/commands.ts";
import { moved } from "../movement/moved.ts";
import { lapsePrompt, provoke, react } from "../movement/opportunity.ts";
import { refuse, Refused, type Refusal } from "../refusal.ts";
import { advance, endRound, endTurn } from "../round/advance.ts";
import { condition, correct } from "../round/corrections.ts";
import { draw } from "../round/draw.ts";
import type { Fight } from "../round/fight.ts";
import { initiative, resetRound } from "../round/initiative.ts";
import { intend } from "../round/intents.ts";
import { act, stand } from "../round/other-actions.ts";
import { trigger } from "../round/readied.ts";
import { review } from "../round/review.ts";
import { editSide, enrol } from "../round/roster.ts";
import { start } from "../round/surprise.ts";
import { sweep } from "../round/upkeep.ts";
import { SPOILS_GM_ONLY, SPOILS_RULES } from "../spoils/commands.ts";
import type { CardState, Face, Report } from "./card.ts";
import type { CommandName, Request, Requests } from "./requests.ts";
import type { Table } from "./table.ts";
import { REVERSALS, stepBack, undo, unmoved } from "./undo.ts";
import { whyMalformed } from "./validate.ts";
import { World } from "./world.ts";

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a rule that needs no dice is a plain function
type Rule<Name extends CommandName> = (world: World, request: Requests[Name]) => Procedure | void;

const RULES: { [Name in CommandName]: Rule<Name> } = {
  ...CHARACTER_RULES,
  ...HAZARD_RULES,
  ...MEMORY_RULES,
  ...ENCOUNTER_RULES,
  ...MORALE_RULES,
  ...SPOILS_RULES,
  ...CLOCK_RULES,
  ...LIGHT_RULES,
  ...PARTY_RULES,
  attack,
  cast,
  use,
  doubleEffect,
  liftPenance,
  check,
  askForCheck,
  turnUndead,
  raise,
  damage,
  heal,
  applyDamage,
  condition,
  start,
  declare,
  intend,
  initiative,
  draw,
  act,
  stand,
  trigger,
  react,
  endTurn,
  endRound,
  editSide,
  correct,
  resetRound,
  undo,
  stepBack,
  moved,
  unmoved,
  provoke,
  review,
};

const GM_ONLY: CommandName[] = [
  ...SPOILS_GM_ONLY,
  "askForCheck",
  "encounter",
  "engage",
  "morale",
  "appointLeader",
  "passTime",
  "rest",
  "joinParty",
  "leaveParty",
  "setRole",
  "setLight",
  "raise",
  "liftPenance",
  "damage",
  "heal",
  "hazard",
  "itemSave",
  "start",
  "endRound",
  "editSide",
  "correct",
  "resetRound",
  "undo",
  "stepBack",
];

export interface Outcome {
  report: Report;
  settled: CardState["settled"];
  fight: Fight | null;
}

/** The creatures that a request acts for. */
export function actorsOf(request: Request): string[] {
  return "who" in request ? [request.who ?? []].flat() : [];
}

function upholdRights({ table: { sender } }: World, request: Request): void {
  if (sender.isGM) return;
  if (request.override || GM_ONLY.includes(request.command)) refuse("gmOnly");
  if (!actorsOf(request).every((id) => sender.owns(id))) refuse("notYours");
}

function facesOf(world: World): Face[] {
  const named = [world.title, ...world.lines].flatMap((each) => [
    "who" in each ? each.who : undefined,
    "target" in each ? each.target : undefined,
    "by" in each ? (each.by ?? undefined) : undefined,
  ]);
  return [...new Set(named)].flatMap((id) => {
    const creature = id === undefined ? null : world.find(id);
    if (!creature) return [];
    const { name, img, hidden, friendly, anonymous } = creature;
    return [{ id: creature.id, name, img, hidden, friendly, anonymous }];
  });
}

function* run<Name extends CommandName>(world: World, command: Name, request: Requests[Name]): Procedure {
  const procedure = RULES[command](world, request);
  if (procedure) yield* procedure;
}

/** Plays one request on a copy of the table. Nothing changes until the caller commits the outcome. */
export function* play(table: Table, request: Request): Procedure<Outcome | Refusal> {
  const malformed = whyMalformed(request);
  if (malformed) return malformed;
  const world = new World(table, request);
  const { fight } = world;
  const elapsed = fight?.elapsed ?? null;
  try {
    upholdRights(world, request);
    enrol(world);
    yield* run(world, request.command, request);

    const reversal = REVERSALS.includes(request.command);
    if (reversal) enrol(world);
    sweep(world);
    world.onCount = null;
    if (!reversal && fight?.halt) {
      yield* lapsePrompt(world);
      sweep(world);
    }
    yield* rollForTheFallen(world);
    if (fight) yield* advance(world, fight);
    // The end of a round can bring someone down too.
    yield* rollForTheFallen(world);
    recordLosses(world);
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
  const { title, lines, parent, settled } = world;
  const report = {
    command: request.command,
    title,
    lines,
    faces: facesOf(world),
    changes: world.changes(),
    parent,
    elapsed,
  };
  return { report, settled, fight };
}
