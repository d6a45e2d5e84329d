import { Problem } from "../command.ts";
import { checkExpectation } from "./expect.ts";
import { type Deed, GRID } from "./format.ts";
import { dragToken, readFight, standingCards } from "./in-client.ts";
import { chooseRules } from "./props.ts";
import type { Stage } from "./stage.ts";

type Move = Extract<Deed, { kind: "move" }>["value"];

const ACTIONS = { walk: "walk", forced: "forced", teleport: "displace" };

/** An item that the creature lacks keeps its name for an id, so that the refusal is the system's. */
function itemIds(stage: Stage, who: string, names: string[]): string[] {
  const unused = [...stage.member(who).items];
  return names.map((name) => {
    const index = unused.findIndex((item) => item.name === name);
    return (index < 0 ? undefined : unused.splice(index, 1)[0]?._id) ?? name;
  });
}

async function promptedCreature(stage: Stage): Promise<string | undefined> {
  const prompt = (await stage.table.gm.evaluate(readFight))?.prompt;
  return prompt ? stage.nameOf(prompt.reactor) : undefined;
}

export async function forbidPrompt(stage: Stage): Promise<void> {
  const asked = await promptedCreature(stage);
  if (asked) throw new Problem(`expected no further prompt, but ${asked} was offered an opportunity attack`);
}

async function move(stage: Stage, { who, path, how, reactions }: Move): Promise<void> {
  const seat = how === "walk" ? stage.owner(who) : stage.table.gm;
  const waypoints = path.map(([x, y]) => ({ x: x * GRID.pixels, y: y * GRID.pixels, action: ACTIONS[how] }));
  const drag = { scene: stage.ids.scene, uuid: stage.member(who).uuid, waypoints };
  await stage.act(seat, () => seat.evaluate(dragToken, drag));
  for (const [reactor, answer] of reactions) {
    const asked = await promptedCreature(stage);
    if (!asked && stage.refusals.length > 0) return;
    if (asked !== reactor)
      throw new Problem(`expected a prompt for ${reactor}, got ${asked ? `one for ${asked}` : "none"}`);
    await stage.sendAs(reactor, "react", { attack: answer === "attack" });
  }
}

async function undo(stage: Stage): Promise<void> {
  if (stage.lastCards.length === 0) throw new Problem("the previous step left no card to undo");
  for (const card of stage.lastCards.toReversed()) {
    // Undoing one card can undo others with it.
    const standing = await stage.table.gm.evaluate(standingCards);
    if (standing.includes(card)) await stage.send(stage.table.gm, "undo", { card });
  }
}

/** Translates one step into commands. Whether it may be done is for the system to say. */
export async function perform(stage: Stage, { kind, value }: Deed): Promise<void> {
  const { gm } = stage.table;
  const uuidOf = (name: string): string => stage.member(name).uuid;
  switch (kind) {
    case "start":
      return stage.send(gm, "start", {
        sides: value.map(([side, awareness]) => ({ side: stage.sideId(side), awareness })),
      });
    case "initiative":
      return stage.send(gm, "initiative", {
        faces: Object.fromEntries(value.map(([side, face]) => [stage.sideId(side), face])),
      });
    case "roll":
      for (const who of value) await stage.send(stage.owner(who), "initiative", { who: [uuidOf(who)] });
      return;
    case "rules":
      return stage.act(gm, () => gm.evaluate(chooseRules, value));
    case "intend":
      for (const who of value.who) await stage.sendAs(who, "intend", { intent: value.intent });
      return;
    case "declare":
      return stage.sendAs(value.who, "declare", { item: itemIds(stage, value.who, [value.spell])[0] });
    case "cast": {
      const [item] = itemIds(stage, value.who, [value.spell]);
      return stage.sendAs(value.who, "cast", { item, targets: value.targets.map(uuidOf) });
    }
    case "draw":
      return stage.sendAs(value.who, "draw", { weapons: itemIds(stage, value.who, value.weapons) });
    case "attack":
      return stage.sendAs(value.who, "attack", { targets: [uuidOf(value.target)], charge: value.charge });
    case "withdraw":
      return stage.sendAs(value, "act", { action: "withdraw" });
    case "stand":
      return stage.sendAs(value, "stand");
    case "condition":
      return stage.send(gm, "condition", { who: uuidOf(value.who), add: value.add });
    case "end":
      for (const who of value) await stage.sendAs(who, "endTurn");
      return;
    case "move":
      return move(stage, value);
    case "undo":
      return undo(stage);
    case "reload":
      return stage.table.reload();
    case "expect":
      return checkExpectation(stage, value);
  }
}
