import { marked } from "marked";
import { Problem } from "../errors.ts";
import { stats, type PackContext, type PackDocument } from "./documents.ts";
import { idFor } from "./entries.ts";

// CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML and CONST.SORT_INTEGER_DENSITY
const [HTML, SORT_STEP] = [1, 100_000];
const LINK = /@Link\[([^\]]+)\](?:\{([^}]+)\})?/g;

export type Journal = PackDocument & { pages: PackDocument[] };

interface Section {
  name: string;
  markdown: string;
}

/** The title names the journal and its first page. Each second-level heading begins another page. */
function sectionsOf(markdown: string, where: string): [Section, ...Section[]] {
  const [title, ...tokens] = marked.lexer(markdown.trim());
  if (title?.type !== "heading" || title.depth !== 1)
    throw new Problem(`${where}: expected "# Title" on its first line`);
  let section = { name: String(title.text), markdown: "" };
  const sections: [Section, ...Section[]] = [section];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === 2) {
      if (sections.some(({ name }) => name === token.text))
        throw new Problem(`${where}: duplicate page "${token.text}"`);
      sections.push((section = { name: String(token.text), markdown: "" }));
    } else section.markdown += token.raw;
  }
  return sections;
}

export function journalDocument(markdown: string, where: string, context: PackContext): Journal {
  const all = sectionsOf(markdown, where);
  const _id = context.idOf(all[0].name);
  const sections = all.filter((section) => section.markdown.trim() !== "");
  const link = (_: string, written: string, label: string | undefined): string => {
    const target = written.replace(/\s+/g, " ");
    if (sections.some(({ name }) => name === target)) return `@UUID[.${idFor(_id, target)}]{${label ?? target}}`;
    const { uuid, document } = context.resolveLink(target, where);
    return `@UUID[${uuid}]{${label ?? document.name}}`;
  };
  const _stats = stats(context.manifest);
  const pages = sections.map((section, index) => {
    const id = idFor(_id, section.name);
    return {
      _id: id,
      _key: `!journal.pages!${_id}.${id}`,
      name: section.name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML, content: marked.parse(section.markdown.replace(LINK, link), { async: false }) },
      sort: (index + 1) * SORT_STEP,
      _stats,
    };
  });
  return { _id, _key: `!journal!${_id}`, name: all[0].name, pages, categories: [], folder: null, _stats };
}
