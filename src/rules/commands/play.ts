import { keepWithinSlots } from "../campaign/memorization/excess.ts";
import { recordParticipants } from "../campaign/spoils/foes.ts";
import { refusalFrom, refuse, type Refusal } from "../core/refusal.ts";
import type { Procedure } from "../core/roll.ts";
import { recordLosses } from "../resolve/checks/morale-losses.ts";
import { rollForTheFallen } from "../resolve/damage/vitality.ts";
import { lapsePrompt } from "../resolve/movement/opportunity.ts";
import { advance } from "../round/advance.ts";
import { keepBystandersSecret } from "../round/bystanders.ts";
import { sweep } from "../round/consequences.ts";
import { enrol } from "../round/roster.ts";
import { World } from "../state/draft.ts";
import type { Fight } from "../state/fight.ts";
import type { Table } from "../state/game-view.ts";
import type { CardState, Face, Report } from "../state/report.ts";
import { COMMANDS, whyMalformed } from "./registry.ts";
import type { CommandName, Request, Requests } from "./requests.ts";
import { REVERSALS } from "./undo.ts";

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
  if (request.override || COMMANDS[request.command].gmOnly) refuse("gmOnly");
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
  const procedure = COMMANDS[command].rule(world, request);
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
    keepWithinSlots(world);
    recordLosses(world);
    // Catching up is not fighting.
    if (request.command !== "review") recordParticipants(world);
    keepBystandersSecret(world);
  } catch (error) {
    return refusalFrom(error);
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
