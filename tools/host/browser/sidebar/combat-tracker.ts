// types: client/applications/sidebar/tabs/combat-tracker.d.mts
import { attachContextMenu, type MenuEntry } from "../applications/context-menu.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import type { RenderOptions } from "../applications/options.ts";
import { board } from "../canvas/board.ts";
import { closest } from "../dom.ts";
import { type Combat, type Combatant, type Data, world } from "../foundry.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

/** A popout shares its tab's encounter. */
let viewed: Combat | null = null;

/** Core's own templates are not modelled, so a subclass must replace every part. Assumption "tracker-parts". */
export class CombatTracker extends (HandlebarsApplicationMixin(AbstractSidebarTab) as typeof AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat Tracker" },
    actions: {
      activateCombatant(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
        this._onCombatantMouseDown(event, target);
      },
      cycleCombat(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
        return this._onCombatCycle(event, target);
      },
      createCombat(this: CombatTracker) {
        return this._onCombatCreate();
      },
      toggleHidden(this: CombatTracker, _event: MouseEvent, target: HTMLElement) {
        const combatant = this.#combatantAt(target);
        if (!combatant) throw new Error("A combatant's control must lie inside an element with data-combatant-id.");
        return this._onToggleHidden(combatant);
      },
    },
  };

  get combats(): Combat[] {
    return world().game.combats.combats;
  }

  get viewed(): Combat | null {
    return viewed;
  }

  set viewed(combat: Combat | null) {
    viewed = combat;
  }

  /** ds: templates/sidebar/tabs/combat/turn.hbs */
  #combatantAt(target: Element | null): Combatant | undefined {
    return viewed?.combatants.get(target?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const { combats } = this;
    const inferred = combats.find((combat) => combat.active) ?? combats.at(-1) ?? null;
    viewed = options.combat === undefined ? inferred : (options.combat as Combat | null);
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const entries = this._getEntryContextOptions();
    world().Hooks.callAll("getCombatantContextOptions", this, entries);
    if (world().game.user.isGM) attachContextMenu(this.element, ".combatant", entries);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("pointerover", (event) => {
      this._onCombatantHoverIn(event);
    });
    element.addEventListener("pointerout", (event) => {
      this._onCombatantHoverOut(event);
    });
    element.addEventListener("change", (event) => {
      this._onChangeInput(event);
    });
    element.addEventListener("dblclick", (event) => {
      const row = closest(event, ".combatant[data-combatant-id]");
      if (row) this._onCombatantMouseDown(event, row);
    });
  }

  protected _getEntryContextOptions(): MenuEntry[] {
    return [
      {
        label: "Remove Combatant",
        icon: "fa-solid fa-trash",
        onClick: (_event, row) => this.#combatantAt(row)?.delete(),
      },
    ];
  }

  /** A button of class combat-control calls the encounter's method of the same name. ds: endTurn in footer.hbs */
  protected override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    if (!target.classList.contains("combat-control")) {
      super._onClickAction(event, target);
      return;
    }
    const action = target.dataset.action ?? "";
    const method: unknown = viewed && Reflect.get(viewed, action);
    if (typeof method !== "function") throw new Error(`The viewed encounter has no method "${action}".`);
    target.toggleAttribute("disabled", true);
    try {
      await method.call(viewed);
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }

  protected async _onCombatCreate(): Promise<void> {
    const combat = (await world().CONFIG.Combat.documentClass.create({})) as Combat | undefined;
    await combat?.activate({ render: false });
  }

  protected _onCombatCycle(_event: MouseEvent, target: HTMLElement): Promise<unknown> | undefined {
    return world()
      .game.combats.get(target.dataset.combatId ?? "")
      ?.activate();
  }

  protected _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  protected _onPanToCombatant(combatant: Combatant): void {
    const token = board.tokenOf(combatant.token);
    if (token?.isVisible) board.reveal(token.center);
    else world().ui.notifications.warn("That combatant's token is not in view.");
  }

  protected _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    const combatant = this.#combatantAt(target);
    if (closest(event, "input, button") || !combatant?.actor?.testUserPermission(world().game.user, "OBSERVER")) return;
    if (event.type === "dblclick") void combatant.actor.sheet?.render({ force: true });
    else if (board.tokenOf(combatant.token)?.control()) this._onPanToCombatant(combatant);
  }

  protected _onCombatantHoverIn(event: PointerEvent): void {
    const token = board.tokenOf(this.#combatantAt(closest(event, ".combatant"))?.token);
    board.hover(token?.isVisible ? token : null);
  }

  protected _onCombatantHoverOut(_event: PointerEvent): void {
    board.hover(null);
  }

  protected _onChangeInput(event: Event): void {
    if (closest(event, ".initiative-input"))
      throw new Error("Core's initiative input is not modelled by the stand-in.");
  }

  hoverCombatant(combatant: Combatant, hover: boolean): void {
    if (this.rendered)
      this.element.querySelector(`.combatant[data-combatant-id="${combatant.id}"]`)?.classList.toggle("hover", hover);
    this.popout?.hoverCombatant(combatant, hover);
  }
}
