import type { Check, Requests, RollOptions } from "../../commands/requests.ts";
import { chosenEdge } from "../../core/advantage.ts";
import { part } from "../../core/parts.ts";
import { refuse, Refused, type Refusal } from "../../core/refusal.ts";
import type { Procedure } from "../../core/roll.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import type { Creature, World } from "../../state/draft.ts";
import { removeEffects } from "../../state/effects.ts";
import { seesWhatItFears } from "../turn/reach.ts";
import { checkingOf, type OwnCheck } from "./check-methods.ts";
import { moraleOf } from "./morale-methods.ts";
import { rollOwnCheck, rollSave } from "./rolls.ts";

function needsOwnFigures(check: Check): check is OwnCheck {
  return check.kind !== "save" && check.kind !== "systemShock" && check.kind !== "morale";
}

function* rollCheck(world: World, creature: Creature, check: Check, { edge, modifier = 0 }: RollOptions): Procedure {
  const circumstances = chosenEdge(edge);
  const situation = part("situation", modifier);
  if (needsOwnFigures(check)) {
    if (world.options.conditions === "advantage" && seesWhatItFears(world, creature, creature.sheet))
      circumstances.push({ edge: "disadvantage", cause: "afraid" });
    if (hasTrait(creature.sheet, "aided")) circumstances.push({ edge: "advantage", cause: "aided" });
    removeEffects(world, creature, ({ statuses }) => statuses.includes("helped"));
    yield* rollOwnCheck(world, creature, check, { parts: [situation], circumstances });
  } else if (check.kind === "morale") {
    yield* moraleOf(world.options).holds(world, creature, [situation], circumstances);
  } else {
    // §10.2: System Shock is a save against death.
    const saving = check.kind === "save" ? check : ({ save: "death", dc: check.dc } as const);
    yield* rollSave(world, creature, { ...saving, parts: [situation], circumstances, test: check });
  }
}

interface Task {
  creature: Creature;
  check: Check;
  modifier: number;
}

function whyUnable({ creature, check }: Task): Refusal | null {
  const odds = needsOwnFigures(check) ? checkingOf(creature.sheet.options).odds(creature.sheet, check) : null;
  return odds && "reason" in odds ? odds : null;
}

/** Having the party listen at a door means those who can. It is refused only when nobody can. */
function thoseAble(tasks: Task[]): Task[] {
  const [reason, ...others] = tasks.map(whyUnable);
  if (reason && others.every(Boolean)) throw new Refused(reason);
  return tasks.filter((task) => !whyUnable(task));
}

/** Marks the creature's line on the asking card, and returns what the GM asked for. */
function answer(world: World, cardId: string, who: string): { check: Check; modifier: number } {
  const [card, state] = [world.table.card(cardId), world.card(cardId)];
  const index = card?.report.lines.findIndex((line) => line.kind === "ask" && line.who === who) ?? -1;
  const line = card?.report.lines[index];
  if (line?.kind !== "ask" || !state || state.undone) refuse("noCard");
  if (state.settled[index]) refuse("alreadyAnswered");
  state.settled[index] = 1;
  world.parent = cardId;
  return line;
}

export function* check(world: World, request: Requests["check"]): Procedure {
  const { answers, edge, modifier = 0 } = request;
  const tasks = thoseAble(
    world.creatures(request.who).map((creature) => ({
      creature,
      ...(answers ? answer(world, answers, creature.id) : { check: request.check, modifier: 0 }),
    })),
  );
  const [first, second] = tasks;
  world.title = { key: first?.check.kind === "save" ? "save" : "check", who: second ? undefined : first?.creature.id };
  for (const task of tasks)
    yield* rollCheck(world, task.creature, task.check, { edge, modifier: modifier + task.modifier });
}

export function askForCheck(world: World, { who, check, modifier = 0, blind = false }: Requests["askForCheck"]): void {
  world.title = { key: "ask" };
  const tasks = world.creatures(who).map((creature) => ({ creature, check, modifier }));
  for (const { creature } of thoseAble(tasks))
    world.lines.push({ kind: "ask", who: creature.id, check, modifier, blind });
}
