// Profiles the built system on the practice table, so that reading documents and answering hooks are counted too.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { launchChromium } from "../chromium.ts";
import { join } from "../live/join.ts";
import { DIST, ROOT } from "../paths.ts";
import { servePractice } from "../practice/serve.ts";
import { documentsFor, itemNamesOf, readPackItems } from "../scenario/documents.ts";
import { GRID, readScenario } from "../scenario/format.ts";
import { createDocuments, deleteDocuments } from "../scenario/in-client.ts";
import type { Seat } from "../test-table.ts";
import { ownTime, profiled } from "./profile.ts";
import { columns, figure, growthVerdict } from "./report.ts";

const SIZES = [20, 200];
const SAMPLES = 5;
const WEAPONS = ["Dagger", "Long Sword", "Halberd"];
const PROFILES = path.join(ROOT, "test-results/profiles");

/** Code for the GM's page, and how many times a sample repeats it. */
const TASKS = {
  round: {
    work: "the combatants in a round",
    times: 1,
    code: `const { api } = game.system;
      const must = async (command) => { const result = await command; if (!result.ok) throw new Error(result.message); };
      await must(api.initiative({ faces: { party: 2, foes: 4 } }));
      while (api.fight().phase === "turns") await must(api.endTurn({ who: api.fight().acting }));
      await api.idle();`,
  },
  tracker: { work: "the rows in the tracker", times: 5, code: "await ui.combat.render({ force: true });" },
  actor: { work: "the items on a character", times: 20, code: "packed.reset(); packed.toRules();" },
  sheet: { work: "the items on an open sheet", times: 2, code: "await packed.sheet.render({ force: true });" },
};
type Task = keyof typeof TASKS;

/** The median after one run to warm up. The last profile is kept for Chromium's developer tools. */
async function milliseconds(page: Page, task: Task, size: number): Promise<number> {
  const { code, times } = TASKS[task];
  const run = `(async () => { for (let run = 0; run < ${times}; run++) { ${code} } })()`;
  await page.evaluate(run);
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    const profile = await profiled(page, run);
    samples.push(ownTime(profile) / times);
    writeFileSync(path.join(PROFILES, `${task}-${size}.cpuprofile`), JSON.stringify(profile));
  }
  return samples.sort((a, b) => a - b)[(SAMPLES - 1) / 2] ?? NaN;
}

/** Two sides with three weapon speeds, which makes six counts a round. */
async function inFight(page: Page, size: number): Promise<{ round: number; tracker: number }> {
  const table = { gm: page as Seat, player: page as Seat };
  const packItems = await readPackItems(table);
  const creatures = Array.from({ length: size }, (_, index) => {
    const at = [index % GRID.squares, Math.floor(index / GRID.squares)];
    return [`fighter${index}`, { side: index % 2 ? "party" : "foes", at, ready: [WEAPONS[index % 3]] }] as const;
  });
  const written = { title: "Benchmark", creatures: Object.fromEntries(creatures), steps: [{ start: {} }] };
  const [, documents] = await documentsFor(table, readScenario(written, itemNamesOf(packItems)), packItems);
  await table.gm.evaluate(createDocuments, documents);
  await page.evaluate("game.system.api.idle().then(() => game.system.api.start({}))");
  const round = await milliseconds(page, "round", size);
  await page.evaluate("game.system.api.initiative({ faces: { party: 2, foes: 4 } })");
  const tracker = await milliseconds(page, "tracker", size);
  await table.gm.evaluate(deleteDocuments, documents.ids);
  return { round, tracker };
}

/** A fighter with weapons, gear and spells by turns. */
async function onCharacter(page: Page, size: number): Promise<{ actor: number; sheet: number }> {
  await page.evaluate(`(async () => {
    const entries = async (pack) => (await game.packs.get("speed-factor." + pack).getDocuments())
      .map((item) => ({ ...item.toObject(), _id: null })).sort((a, b) => a.name.localeCompare(b.name));
    const kinds = await Promise.all(["weapons", "gear", "wizard-spells"].map(entries));
    const ancestry = [...(await entries("races")), ...(await entries("classes"))]
      .filter(({ name }) => name === "Human" || name === "Fighter");
    const items = Array.from({ length: ${size} - 2 }, (_, index) => kinds[index % 3][Math.floor(index / 3)]);
    globalThis.packed = await Actor.implementation.create({ name: "Packed", type: "character", items: [...ancestry, ...items] });
  })()`);
  const costs = { actor: await milliseconds(page, "actor", size), sheet: await milliseconds(page, "sheet", size) };
  await page.evaluate("packed.delete().then(() => null)");
  return costs;
}

export async function scalingReport(): Promise<string[]> {
  mkdirSync(PROFILES, { recursive: true });
  const server = await servePractice({ dist: DIST, port: 0 });
  const browser = await launchChromium();
  const costs: Record<Task, number>[] = [];
  const errors: string[] = [];
  try {
    const page = await join(browser, server.url, { name: "Gamemaster" }, errors);
    for (const size of SIZES) costs.push({ ...(await inFight(page, size)), ...(await onCharacter(page, size)) });
  } finally {
    await browser.close();
    await server.close();
  }
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const tasks = Object.keys(TASKS) as Task[];
  const costsOf = (task: Task): number[] => costs.map((each) => each[task]);
  return [
    "Milliseconds in the system's own script, by Chromium's profiler. Medians:",
    "",
    columns("", ...SIZES),
    ...tasks.map((task) => columns(task, ...costsOf(task).map(figure))),
    "",
    ...tasks.map((task) => growthVerdict(TASKS[task].work, costsOf(task))),
  ];
}
