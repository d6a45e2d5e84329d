import { readFileSync } from "node:fs";
import path from "node:path";
import { messageOf, Problem } from "../errors.ts";
import { ROOT } from "../paths.ts";
import { list, pairs, parse, text } from "../schemas.ts";
import type { PackContext } from "./documents.ts";
import { idFor } from "./entries.ts";
import { journalDocument, type Journal } from "./journals.ts";

const PICTURE = /^!\[[^\]]*\]\([^)]*\)$/gm;
const LOCAL_LINK = /\[([^\]]+)\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g;

/** As GitHub names a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");
}

function readPage(file: string, where: string): string {
  try {
    return readFileSync(path.join(ROOT, "docs", file), "utf8");
  } catch (error) {
    throw new Problem(`${where}: ${messageOf(error)}`);
  }
}

/**
 * Pages of `docs/`, listed by folder, as journals. Links among them become Foundry's, links to anything else become
 * their words, and pictures of the practice table are left out.
 */
export function manualJournals(written: unknown, where: string, context: PackContext): Journal[] {
  const listed = parse(pairs(text, list(text)), written, where).flatMap(([folder, files]) =>
    files.map((file) => ({ folder, file })),
  );
  const pages = new Map(listed.map(({ file }) => [file, readPage(file, where)]));

  const linkTo = (file: string, anchor: string | undefined, label: string): string => {
    const [title, ...sections] = [...(pages.get(file) ?? "").matchAll(/^##? (.+)$/gm)].map(([, name = ""]) => name);
    if (!title) return label;
    const id = context.idOf(title);
    const section = sections.find((name) => anchorOf(name) === anchor);
    const page = section ? `.JournalEntryPage.${idFor(id, section)}` : "";
    return `@UUID[Compendium.${context.manifest.id}.manual.JournalEntry.${id}${page}]{${label.replace(/\s+/g, " ")}}`;
  };
  return listed.map(({ folder, file }) => {
    const markdown = (pages.get(file) ?? "")
      .replace(PICTURE, "")
      .replace(LOCAL_LINK, (_, label: string, to: string, anchor?: string) => linkTo(to || file, anchor, label));
    return { ...journalDocument(markdown, `docs/${file}`, context), folder: context.folderId(folder) };
  });
}
