/** The practice table's own view of a RollTable, which only lists its results. */
import { html } from "../dom.ts";
import type { Data, Doc } from "../foundry.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

interface Result {
  range: [number, number];
  name: string;
}

export class TableSheet extends DocumentSheetV2<Doc & { results: { contents: Result[] } }> {
  static override DEFAULT_OPTIONS: Data = { tag: "div", position: { width: 420 } };

  protected override _renderHTML(): HTMLElement[] {
    return this.document.results.contents.map(({ range: [low, high], name }) =>
      html("p", {}, `${low === high ? low : `${low}–${high}`}: ${name}`),
    );
  }

  protected override _replaceHTML(rows: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }
}
