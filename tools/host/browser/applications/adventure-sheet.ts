/** The practice table's own importer, for an Adventure in a compendium. */
import { button, html, parseCleanHtml } from "../dom.ts";
import { type Data, type Doc, world } from "../foundry.ts";
import { DialogV2 } from "./dialog.ts";
import { PlainSheet } from "./plain-sheets.ts";

type Adventure = Doc & { description: string; scenes: { _id: string }[]; import(options: Data): Promise<unknown> };

export class AdventureSheet extends PlainSheet<Adventure> {
  async #import(): Promise<void> {
    const scene = (): Doc | undefined => world().game.scenes.get(this.document.scenes[0]?._id ?? "");
    const content = "<p>Its documents in this world are replaced, with all that has happened to them.</p>";
    if (scene() && !(await DialogV2.confirm({ window: { title: "Import it again?" }, content }))) return;
    await this.document.import({ dialog: false });
    // The practice table has no list of scenes to do this from.
    await scene()?.update({ active: true });
    await this.close();
  }

  protected override _renderHTML(): Node[] {
    const { img, description } = this.document;
    const action = button({ name: "import" }, () => this.#import(), "Import");
    return [html("img", { src: img, alt: "" }), parseCleanHtml(description), action];
  }
}
