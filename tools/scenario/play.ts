import { isDeepStrictEqual } from "node:util";
import { messageOf, Problem, withinSeconds } from "../command.ts";
import { readYaml } from "../yaml.ts";
import { castOf, catalogueOf, readLibrary, type Library } from "./cast.ts";
import { readScenario, type Step } from "./format.ts";
import { standingCards } from "./in-client.ts";
import { chooseRules, chosenRules, createProps, removeProps } from "./props.ts";
import { Stage } from "./stage.ts";
import { forbidPrompt, perform } from "./steps.ts";
import type { Table } from "./table.ts";

const STEP_SECONDS = 120;

const libraries = new WeakMap<Table, Library>();

/** The packs are large, and the same for every file. */
async function libraryOf(table: Table): Promise<Library> {
  const library = libraries.get(table) ?? (await readLibrary(table));
  libraries.set(table, library);
  return library;
}

/** Names the place in any failure, and counts an error on a client as one. */
async function labelled<Result>(table: Table, label: string, task: () => Promise<Result>): Promise<Result> {
  try {
    const result = await withinSeconds(STEP_SECONDS, task());
    const [error] = table.takeErrors();
    if (error) throw new Problem(`a client reported ${error}`);
    return result;
  } catch (error) {
    const causes = table
      .takeErrors()
      .slice(0, 1)
      .map((cause) => ` (a client reported ${cause})`);
    throw new Problem(`${label}: ${messageOf(error)}${causes.join("")}`);
  }
}

function forbidRefusal({ refusals: [refusal] }: Stage): void {
  if (refusal) throw new Problem(`expected to be allowed, but was refused: ${refusal.message} [${refusal.reason}]`);
}

async function formSides(stage: Stage): Promise<void> {
  const { gm } = stage.table;
  await stage.settle();
  for (const name of stage.sides) {
    const members = stage.members.filter(({ side }) => side === name).map(({ uuid }) => uuid);
    await stage.send(gm, "editSide", { side: stage.sideId(name), members });
  }
  const ids = stage.sides.map((name) => stage.sideId(name));
  for (const side of ids) await stage.send(gm, "editSide", { side, enemies: ids.filter((other) => other !== side) });
  forbidRefusal(stage);
}

async function playStep(stage: Stage, step: Step): Promise<void> {
  const before = await stage.settle();
  const earlierCards = await stage.table.gm.evaluate(standingCards);
  stage.dice = step.dice;
  stage.refusals = [];
  await perform(stage, step);
  const after = await stage.settle();

  if (step.refused) {
    if (!stage.refusals[0]?.reason) throw new Problem("expected a refusal with a reason, but it was allowed");
    const changed = Object.keys(before).filter((key) => !isDeepStrictEqual(before[key], after[key]));
    if (changed.length > 0) throw new Problem(`was refused, but changed the ${changed.join(", ")}`);
  } else forbidRefusal(stage);
  await forbidPrompt(stage);
  const unused = Object.entries(stage.dice).filter(([, faces]) => faces.length > 0);
  if (unused.length > 0) {
    throw new Problem(`unused faces: ${unused.map(([die, faces]) => `${die} [${faces.join(", ")}]`).join(", ")}`);
  }
  if (["expect", "reload", "rules"].includes(step.kind)) return;
  stage.lastCards = (await stage.table.gm.evaluate(standingCards)).filter((card) => !earlierCards.includes(card));
}

/** Plays one file and returns its title, or throws a problem that names the first step to go wrong. */
export async function playFile(table: Table, file: string): Promise<string> {
  const content = readYaml(file);
  const library = await labelled(table, "loading", () => libraryOf(table));
  const scenario = readScenario(content, catalogueOf(library));
  const [cast, props] = await castOf(table, scenario, library);
  const ownRules = await table.gm.evaluate(chosenRules);
  const clearUp = async (): Promise<void> => {
    await table.gm.evaluate(removeProps, props.ids);
    if (!isDeepStrictEqual(await table.gm.evaluate(chosenRules), ownRules))
      await table.gm.evaluate(chooseRules, ownRules);
  };
  try {
    const stage = await labelled(table, "setup", async () => {
      if (scenario.rules) await table.gm.evaluate(chooseRules, scenario.rules);
      const uuids = await table.gm.evaluate(createProps, props);
      const members = cast.map((member, index) => ({ ...member, uuid: uuids[index] ?? "" }));
      const made = new Stage(table, props.ids, members);
      await formSides(made);
      return made;
    });
    for (const step of scenario.steps) await labelled(table, step.label, () => playStep(stage, step));
  } catch (error) {
    // The first failure is the one worth reading.
    await labelled(table, "clearing up", clearUp).catch(() => undefined);
    throw error;
  }
  await labelled(table, "clearing up", clearUp);
  return scenario.title;
}
