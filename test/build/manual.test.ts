import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { filesUnder } from "../../tools/files.ts";
import { readSystem } from "../../tools/host/headless/table.ts";
import { anchorOf } from "../../tools/packs/manual.ts";
import { DIST, ROOT } from "../../tools/paths.ts";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const pages = filesUnder(ROOT, ["README.md", "docs"]).filter((file) => file.endsWith(".md"));
const journals = (await readSystem(DIST)).packs.manual.documents;
const contentOf = (journal) => journal.pages.map(({ text }) => text.content).join("");

test("every link in the manual leads to a file, and to a heading of it", () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, to, anchor]) => {
      const file = to ? path.join(path.dirname(page), to) : page;
      const headings = () => [...read(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => anchorOf(heading));
      return existsSync(path.join(ROOT, file)) && (!anchor || headings().includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test.each(["gm-guide.md", "player-guide.md"])("%s names only buttons that exist", (page) => {
  const strings = read("lang/en.json") + read("system.json") + read("packs/starter/ferry-bell/guide.md");
  // A label stands inside a sentence; bold that opens a list item is a heading.
  const labels = [...read(`docs/${page}`).matchAll(/(?<!^- |^\d\. )(?<=\s)\*\*(\w[^*]+)\*\*/gm)];
  expect(labels.length).toBeGreaterThan(5);
  const named = labels.map(([, label]) => label.replace(/\s+/g, " ").replace(/,$/, ""));
  expect(named.filter((label) => !strings.includes(label))).toEqual([]);
});

test("the journal pack has the guides and the rules, a page to each heading", () => {
  const rules = journals.find(({ name }) => name === "The rules as applied");
  const headings = [...read("docs/rules.md").matchAll(/^##? (.+)$/gm)].map(([, heading]) => heading);
  expect(rules.pages.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(headings);
  expect(journals.map(({ name }) => name)).toEqual(expect.arrayContaining(["The GM's guide", "The player's guide"]));
});

test("its links lead within it, and none to a file", () => {
  const ids = journals.flatMap(({ _id, pages }) => [
    _id,
    ...pages.map((page) => `${_id}.JournalEntryPage.${page._id}`),
  ]);
  const content = journals.map(contentOf).join("");
  const linked = [...content.matchAll(/@UUID\[Compendium\.speed-factor\.manual\.JournalEntry\.([^\]]+)\]/g)];
  expect(linked.some(([, id]) => id.includes("JournalEntryPage"))).toBe(true);
  expect(linked.map(([, id]) => id).filter((id) => !ids.includes(id))).toEqual([]);
  expect(content).not.toMatch(/<img|href="(?!https)/);
});
