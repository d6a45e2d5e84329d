// types: client/applications/sidebar/sidebar-tab.d.mts
import { ApplicationV2 } from "../applications/application.ts";
import type { Options, RenderOptions } from "../applications/options.ts";
import { type Data, world } from "../foundry.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: this | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get popout(): this | undefined {
    return this.#popout;
  }

  activate(): void {
    // The tracker and the chat log each have a column of their own here, so they are always showing.
  }

  /** The popout is rendered with its tab. Assumption "tracker-popout". */
  override async render(options: RenderOptions = {}): Promise<this> {
    await Promise.all([super.render(options), this.#popout?.rendered && this.#popout.render(options)]);
    return this;
  }

  async renderPopout(): Promise<this> {
    const Tab = this.constructor as new (options: Data) => this;
    this.#popout ??= new Tab({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }

  protected override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    return { ...merged, uniqueId: this.tabName, classes: [...merged.classes, `${this.tabName}-sidebar`, "active"] };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: world().game.user };
  }
}
