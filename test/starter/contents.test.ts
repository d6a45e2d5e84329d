import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { openStarter } from "./world.ts";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const leaves = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(leaves));

test("every word that the guide sets in bold is on a button or a field", () => {
  const labels = leaves(JSON.parse(read("lang/en.json")));
  const filled = {
    "End 4 turns": "End {number} turns",
    "Draw Battle Axe → 9": "Draw {name}",
    "Light Torch": "Light {name}",
  };
  const spells = ["Magic Missile", "Sleep"];
  const bold = [...read("packs/starter/ferry-bell/guide.md").matchAll(/\*\*([^*]+)\*\*/g)].map(([, words]) =>
    words.replace(/\s+/g, " "),
  );
  expect(bold.length).toBeGreaterThan(20);
  expect(bold.filter((words) => !spells.includes(words) && !labels.includes(filled[words] ?? words))).toEqual([]);
});

test("the imported party is ready to set out, and every link leads somewhere", async () => {
  const { gm } = await openStarter();
  const { members, dangling, links } = await gm.evaluate(async () => {
    const { system } = game.actors.find(({ type }) => type === "party");
    const [journal] = game.journal.contents;
    const text = journal.pages.map((page) => page.text.content).join();
    const uuids = [...text.matchAll(/@UUID\[(.+?)\]/g)].map(([, uuid]) =>
      uuid.replace(/^\./, `${journal.uuid}.JournalEntryPage.`),
    );
    uuids.push(
      system.wandering.table,
      ...game.tables.contents[0].results.contents.flatMap((result) => result.documentUuid ?? []),
    );
    const found = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
    return {
      members: system.members.map(({ actor }) => fromUuidSync(actor).toRules()),
      dangling: uuids.filter((_, index) => !found[index]),
      links: uuids.length,
    };
  });
  expect(links).toBeGreaterThan(20);
  expect(dangling).toEqual([]);

  const total = (sheet, count) => Object.values(sheet.items).reduce((sum, item) => sum + count(item), 0);
  const each = (count) => members.map((sheet) => total(sheet, count));
  // The full die, with 2 for the dwarf's Constitution of 16 and 1 for the wizard's 15.
  expect(members.map(({ hp }) => hp.value)).toEqual([12, 6, 5, 8]);
  // The transmuter has 1, 1 as a specialist and 2 for Intelligence 16. The cleric has 1, and 2 for Wisdom 15.
  expect(each((item) => (item.type === "spell" && item.level === 1 ? item.memorized : 0))).toEqual([0, 0, 4, 3]);
  expect(each((item) => (item.type === "spell" && item.level === 0 ? item.memorized : 0))).toEqual([0, 0, 2, 3]);
  expect(each((item) => (item.name === "Torch" ? item.quantity : 0))).toEqual([2, 1, 3, 0]);
  expect(each((item) => item.supply?.days ?? 0)).toEqual([7, 7, 7, 7]);
});

test("importing it over itself puts it back, and duplicates nothing", async () => {
  const { table, gm, on } = await openStarter();
  const sizes =
    "[game.actors, game.folders, game.scenes.contents[0].tokens, game.scenes.contents[0].walls].map(({ size }) => size)";
  const before = await on(gm, sizes);
  await on(gm, `void await token("Brenna").actor.update({ "system.hp.value": 1 })`);
  await on(gm, `void await token("Snag").delete()`);
  await on(gm, `void await (await game.packs.get("speed-factor.starter").getDocuments())[0].import({ dialog: false })`);
  expect(await on(gm, sizes)).toEqual(before);
  expect(table.stored().documents.Actor.find(({ name }) => name.startsWith("Brenna")).system.hp.value).toBe(12);
});
