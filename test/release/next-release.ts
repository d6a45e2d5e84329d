import { build } from "vite";
import { onTestFinished } from "vitest";
import { FORMAT } from "../../src/rules/core/upgrade.ts";
import { readSystem, Table } from "../../tools/host/headless/table.ts";
import { DIST, ROOT } from "../../tools/paths.ts";
import { named, savedIn } from "./saved.ts";

// A rename is lost if it runs after Foundry's cleaning, and each sum shows whether it ran once, twice or never.
const STEP = `{
  actor(system) {
    if (system.notes === "cursed") throw new Error("The step failed.");
    if ("nerve" in system) system.morale = system.nerve;
    delete system.nerve;
    if (system.hp?.max !== undefined) system.hp.max += 100;
    if (system.coins) system.coins.pp += 100;
  },
  item(system, type) { system.description += "+" + type; },
  effect(system) { system.level += 1; },
  fight(fight) { fight.sides.foes.name += "Goblins"; },
  rules(options) { if (options.surprise) options.surprise = options.surprise === "segments" ? "round" : "segments"; },
}`;

let built;

/** The system as it would be with one more migration. */
export function nextRelease() {
  const transform = (code, id) => (id.endsWith("core/migrations.ts") ? `${code}\nMIGRATIONS.push(${STEP});` : null);
  const options = { root: ROOT, logLevel: "error", plugins: [{ name: "step", transform }], build: { write: false } };
  return (built ??= Promise.all([readSystem(DIST), build(options)]).then(([system, bundles]) => ({
    ...system,
    script: [bundles].flat()[0].output[0].code,
  })));
}

/** Each item is a write, so the characters keep only those that a test looks at. */
export function todaysWorld() {
  const world = savedIn(FORMAT);
  for (const actor of world.documents.Actor.filter(({ type }) => type === "character"))
    actor.items = actor.items.filter(({ effects, system }) => effects.length > 0 || system.flame?.effect);
  return world;
}

/** The world of today, but with `nerve` where its goblins have `morale`. */
export function olderWorld() {
  const world = todaysWorld();
  const { Actor, Scene } = world.documents;
  for (const { system } of [named(Actor, "Cellar Goblin"), named(Scene[0].tokens, "Snag").delta]) {
    system.nerve = system.morale;
    delete system.morale;
  }
  return world;
}

/** `module` is code that each client runs before the system's. */
export async function openNext(world = olderWorld(), module = "") {
  const system = await nextRelease();
  const table = new Table({ ...system, script: `${module};${system.script}` }, world);
  onTestFinished(() => table.close());
  return table;
}
