import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { filesUnder } from "../../tools/files.ts";
import { readFloorPlan, wallsOf } from "../../tools/packs/adventure/floor-plan.ts";
import { ROOT } from "../../tools/paths.ts";
import { compileFiles } from "./compile-files.ts";

const compile = (files) => compileFiles({ "monsters/a.yaml": "- { name: Imp, type: monster }", ...files });
const table = (results) => ({ "encounters/a.yaml": `- { name: Pit, formula: 1d4+1d2, results: { ${results} } }` });

test("a table's results are ordered, weighted and linked", async () => {
  const { encounters, monsters } = await compile(table("6: Silence, 2-5: { link: monsters/Imp, text: 1d4 }"));
  const documentUuid = `Compendium.speed-factor.monsters.Actor.${monsters.entries[0]._id}`;
  expect(encounters.entries[0].results).toMatchObject([
    { type: "document", name: "Imp", description: "1d4", documentUuid, range: [2, 5], weight: 4 },
    { type: "text", name: "Silence", documentUuid: null, range: [6, 6], weight: 1 },
  ]);
});

test.each([
  ["2-3: A, 5-6: B", "no result for 4"],
  ["2-5: A", "no result for 6"],
  ["2-4: A, 4-6: B", "two results for 4"],
  ["1-6: A", "the dice cannot give 1"],
  ["6-2: A", "runs backwards"],
  ["2-6: { text: A }", "expected a link or a name"],
  ["2-6: { link: monsters/Elf }", 'dangling link "monsters/Elf"'],
])("refuses the table %s", async (results, complaint) => {
  await expect(compile(table(results))).rejects.toThrow(complaint);
});

test("Markdown becomes a journal with a page for each heading", async () => {
  const markdown =
    "# Lore\n\nSee @Link[Imps]{these}.\n\n## Imps\n\nAn *old* @Link[monsters/Imp].\n\n```\n## code\n```\n";
  const { manual, monsters } = await compile({ "manual/a.md": markdown });
  const { name, pages } = manual.entries[0];
  expect([name, ...pages.map((page) => page.name)]).toEqual(["Lore", "Lore", "Imps"]);
  expect(pages[0].text.content).toBe(`<p>See @UUID[.${pages[1]._id}]{these}.</p>\n`);
  expect(pages[1].text.content).toContain(
    `<em>old</em> @UUID[Compendium.speed-factor.monsters.Actor.${monsters.entries[0]._id}]{Imp}`,
  );
});

test.each([
  ["Lore", 'expected "# Title"'],
  ["# Lore\n\n@Link[Elves]", 'dangling link "Elves"'],
  ["# Lore\n\n## A\n\n## A", 'duplicate page "A"'],
])("refuses the journal %j", async (markdown, complaint) => {
  await expect(compile({ "manual/a.md": markdown })).rejects.toThrow(complaint);
});

test("walls close a plan's floor in the fewest straight runs", () => {
  const walls = wallsOf(readFloorPlan("..#\n.1b", "plan")).map((line) => line.join(" "));
  expect(walls.sort()).toEqual(["0 0 0 2", "0 0 2 0", "0 2 3 2", "2 0 2 1", "2 1 3 1", "3 1 3 2"]);
  expect(() => readFloorPlan("..\n.", "plan")).toThrow("row 1: expected 2 squares");
  expect(() => readFloorPlan(".?", "plan")).toThrow('unknown sign "?"');
});

const sources = (...folders) =>
  Object.fromEntries(
    filesUnder(path.join(ROOT, "packs"), folders).map((file) => [
      file,
      readFileSync(path.join(ROOT, "packs", file), "utf8"),
    ]),
  );

function adventure({ gold = 5, int = 9, at = "[1, 0]", room = 1 } = {}) {
  return compile({
    ...sources("races", "classes/wizards.yaml"),
    "gear/a.yaml": "- { name: Lamp, type: gear, system: { cost: 4500 } }",
    "starter/a/guide.md": "# Den\n\n## 1. Hall\n\nDust.",
    "starter/a/cast.yaml": `- { name: Ann, img: icon:hood, notes: Shy, race: races/Human, class: classes/Mage, alignment: N,
      scores: { str: 9, dex: 9, con: 9, int: ${int}, wis: 9, cha: 9 }, gold: ${gold}, buys: { gear/Lamp: 1 }, wields: [] }`,
    "starter/a/adventure.yaml": `{ name: Den, description: Small, journal: guide.md, characters: cast.yaml,
      party: { name: Band, img: icon:hood, wandering: { table: Pit } }, tables: [{ name: Pit, formula: 1d2, results: { 1-2: Dust } }],
      scene: { plan: "${room}*#", tokens: [{ actor: Ann, at: ${at} }] } }`,
  });
}

test("an adventure holds its documents inline, and ships its map", async () => {
  const { starter } = await adventure();
  const [{ actors, scenes, journal, _key, ...rest }] = starter.entries;
  expect(_key).toBe(`!adventures!${rest._id}`);
  expect(JSON.stringify([actors, scenes, journal, rest])).not.toContain("_key");
  expect(actors[0].system).toMatchObject({ hp: { max: 4 }, coins: { gp: 5 } });
  expect(scenes[0]).toMatchObject({
    width: 300,
    levels: [{ background: { src: "systems/speed-factor/maps/den.svg" } }],
    tokens: [{ actorId: actors[0]._id, actorLink: true, x: 100, y: 0 }],
    lights: [{ x: 150, y: 50 }],
    notes: [{ x: 50, y: 50, pageId: journal[0].pages[0]._id }],
  });
  expect(starter.files["maps/den.svg"]).toMatch(/^<svg [^>]*width="300" height="100"/);
});

test.each([
  [{ gold: 4 }, "overspent"],
  [{ gold: 6 }, "Ann, gold: expected a whole number from 2 to 5"],
  [{ int: 8 }, "unqualified"],
  [{ at: "[2, 0]" }, "is in the rock"],
  [{ room: 2 }, "no page for room 2"],
])("refuses an adventure with %j", async (fault, complaint) => {
  await expect(adventure(fault)).rejects.toThrow(complaint);
});
