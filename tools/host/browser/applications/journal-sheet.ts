/** The practice table's own reader. types: client/applications/sheets/journal/journal-entry-sheet.d.mts (pageId) */
import { button, html, parseCleanHtml } from "../dom.ts";
import { writeDragData } from "../drag-data.ts";
import { type Collection, type Data, type Doc, world } from "../foundry.ts";
import { PlainSheet } from "./plain-sheets.ts";
import type { RenderOptions } from "./options.ts";

type Page = Doc & { sort: number; text: { content: string } };

const LINK = /@UUID\[([\w.-]+)\]\{([^}<]+)\}/g;

/** A macro's link runs it, and a page's opens its journal. types: client/documents/{macro,journal-entry-page}.d.mts (_onClickDocumentLink) */
export async function openDocument(uuid: string): Promise<void> {
  const document = await world().fromUuid(uuid);
  if (document?.documentName === "Macro") await (document as Doc & { execute(): unknown }).execute();
  else if (document?.documentName === "JournalEntryPage")
    await document.parent?.sheet?.render({ force: true, pageId: document.id });
  else if (document?.sheet) await document.sheet.render({ force: true });
  else world().ui.notifications.warn("The practice table has no sheet for that.");
}

export class JournalSheet extends PlainSheet<Doc & { pages: Collection<Page> }> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 660, height: 620 },
    window: { resizable: true },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  protected override _renderHTML(_context: Data, options: RenderOptions & { pageId?: string }): Node[] {
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    this.#pageId = options.pageId ?? this.#pageId;
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const turnTo = (pageId: string): Promise<unknown> => this.render({ pageId });
    const tabs = pages.map((page) =>
      button({ "aria-current": page === shown && "page" }, () => turnTo(page.id), page.name),
    );
    const text = parseCleanHtml(
      (shown?.text.content ?? "").replace(LINK, '<a class="content-link" data-uuid="$1">$2</a>'),
    );
    for (const link of text.querySelectorAll<HTMLElement>(".content-link")) {
      const { uuid = "" } = link.dataset;
      link.draggable = true;
      const follow = (): Promise<unknown> => (uuid.startsWith(".") ? turnTo(uuid.slice(1)) : openDocument(uuid));
      link.addEventListener("click", () => void follow());
      link.addEventListener("dragstart", (event) => {
        writeDragData(event, { type: uuid.split(".").at(-2), uuid });
      });
    }
    const page = html("article", { tabindex: 0 }, html("h1", {}, shown?.name), text);
    return [html("nav", { "aria-label": "Pages" }, ...tabs), page];
  }
}
