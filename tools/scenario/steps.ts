import { Problem } from "../errors.ts";
import { checkExpectation } from "./expect.ts";
import { GRID, type Instruction } from "./format.ts";
import { chooseRules, dragToken, readFight, undoableCards } from "./in-client.ts";
import type { ScenarioRun } from "./run.ts";

type MoveInstruction = Extract<Instruction, { kind: "move" }>["value"];

const ACTIONS = { walk: "walk", forced: "forced", teleport: "displace" };

/** An item that the creature lacks keeps its name for an id, so that the refusal is the system's. */
function itemIds(run: ScenarioRun, who: string, names: string[]): string[] {
  const unused = [...run.participant(who).items];
  return names.map((name) => {
    const index = unused.findIndex((item) => item.name === name);
    return (index < 0 ? undefined : unused.splice(index, 1)[0]?._id) ?? name;
  });
}

async function promptedCreature(run: ScenarioRun): Promise<string | undefined> {
  const prompt = (await run.table.gm.evaluate(readFight))?.prompt;
  return prompt ? run.nameOf(prompt.reactor) : undefined;
}

export async function forbidPrompt(run: ScenarioRun): Promise<void> {
  const asked = await promptedCreature(run);
  if (asked) throw new Problem(`expected no further prompt, but ${asked} was offered an opportunity attack`);
}

async function move(run: ScenarioRun, { who, path, how, reactions }: MoveInstruction): Promise<void> {
  const seat = how === "walk" ? run.owner(who) : run.table.gm;
  const waypoints = path.map(([x, y]) => ({ x: x * GRID.pixels, y: y * GRID.pixels, action: ACTIONS[how] }));
  const drag = { scene: run.ids.scene, uuid: run.participant(who).uuid, waypoints };
  await run.act(seat, () => seat.evaluate(dragToken, drag));
  for (const [reactor, answer] of reactions) {
    const asked = await promptedCreature(run);
    if (!asked && run.refusals.length > 0) return;
    if (asked !== reactor)
      throw new Problem(`expected a prompt for ${reactor}, got ${asked ? `one for ${asked}` : "none"}`);
    await run.sendAs(reactor, "react", { attack: answer === "attack" });
  }
}

async function undo(run: ScenarioRun): Promise<void> {
  if (run.lastCards.length === 0) throw new Problem("the previous step left no card to undo");
  for (const card of run.lastCards.toReversed()) {
    // Undoing one card can undo others with it.
    const undoable = await run.table.gm.evaluate(undoableCards);
    if (undoable.includes(card)) await run.send(run.table.gm, "undo", { card });
  }
}

/** Translates one step into commands. Whether it may be done is for the system to say. */
export async function perform(run: ScenarioRun, { kind, value }: Instruction): Promise<void> {
  const { gm } = run.table;
  const uuidOf = (name: string): string => run.participant(name).uuid;
  switch (kind) {
    case "start":
      return run.send(gm, "start", {
        sides: value.map(([side, awareness]) => ({ side: run.sideId(side), awareness })),
      });
    case "initiative":
      return run.send(gm, "initiative", {
        faces: Object.fromEntries(value.map(([side, face]) => [run.sideId(side), face])),
      });
    case "roll":
      for (const who of value) await run.send(run.owner(who), "initiative", { who: [uuidOf(who)] });
      return;
    case "rules":
      return run.act(gm, () => gm.evaluate(chooseRules, value));
    case "intend":
      for (const who of value.who) await run.sendAs(who, "intend", { intent: value.intent });
      return;
    case "declare":
      return run.sendAs(value.who, "declare", { item: itemIds(run, value.who, [value.spell])[0] });
    case "cast": {
      const [item] = itemIds(run, value.who, [value.spell]);
      return run.sendAs(value.who, "cast", { item, targets: value.targets.map(uuidOf) });
    }
    case "draw":
      return run.sendAs(value.who, "draw", { weapons: itemIds(run, value.who, value.weapons) });
    case "attack":
      return run.sendAs(value.who, "attack", { targets: [uuidOf(value.target)], charge: value.charge });
    case "withdraw":
      return run.sendAs(value, "act", { action: "withdraw" });
    case "stand":
      return run.sendAs(value, "stand");
    case "condition":
      return run.send(gm, "condition", { who: uuidOf(value.who), add: value.add });
    case "end":
      for (const who of value) await run.sendAs(who, "endTurn");
      return;
    case "move":
      return move(run, value);
    case "undo":
      return undo(run);
    case "reload":
      return run.table.reload();
    case "expect":
      return checkExpectation(run, value);
  }
}
