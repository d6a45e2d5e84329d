/** The practice table's own view of a Macro, which only shows its script. */
import { html } from "../dom.ts";
import type { Data, Doc } from "../foundry.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class MacroSheet extends DocumentSheetV2<Doc & { command: string }> {
  static override DEFAULT_OPTIONS: Data = { tag: "div", position: { width: 420 } };

  protected override _renderHTML(): HTMLElement {
    return html("code", {}, this.document.command);
  }

  protected override _replaceHTML(script: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(script);
  }
}
