/** The practice table's own views of the documents whose sheets belong to Foundry. They edit nothing. */
import { html } from "../dom.ts";
import type { Data, Doc } from "../foundry.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export abstract class PlainSheet<D extends Doc> extends DocumentSheetV2<D> {
  static override DEFAULT_OPTIONS: Data = { tag: "div", position: { width: 420 } };

  protected override _toggleDisabled(): void {
    // Its buttons write nothing to the document, so they work in a locked pack too.
  }

  protected override _replaceHTML(parts: Node[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

export class MacroSheet extends PlainSheet<Doc & { command: string }> {
  protected override _renderHTML(): Node[] {
    return [html("code", {}, this.document.command)];
  }
}

interface Result {
  range: [number, number];
  name: string;
}

export class TableSheet extends PlainSheet<Doc & { results: { contents: Result[] } }> {
  protected override _renderHTML(): Node[] {
    return this.document.results.contents.map(({ range: [low, high], name }) =>
      html("p", {}, `${low === high ? low : `${low}–${high}`}: ${name}`),
    );
  }
}
