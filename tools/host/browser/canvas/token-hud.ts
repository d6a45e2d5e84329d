// types: client/applications/hud/{placeable-hud,token-hud}.d.mts. Assumptions "hud-markup" and "hud-statuses".
import { ApplicationV2 } from "../applications/application.ts";
import { button, html, icon } from "../dom.ts";
import { type Actor, type Data, localize, type TokenDocument, world } from "../foundry.ts";
import { board } from "./board.ts";
import type { Token } from "./token.ts";

function control(action: string, label: string, glyph: string, active: boolean, onClick: () => unknown): HTMLElement {
  const attributes = {
    class: `control-icon ${active ? "active" : ""}`,
    "data-control": action,
    "aria-label": label,
    "aria-pressed": String(active),
  };
  return button({ ...attributes, "data-tooltip-text": label }, onClick, icon(`fa-solid fa-${glyph}`));
}

/** Adds the tokens to the encounter, or takes them out. types: client/documents/token.d.mts (toggleCombatant) */
async function toggleCombat(token: Token): Promise<void> {
  const active = !token.inCombat;
  for (const each of [...board.controlled])
    if (each.inCombat !== active) await each.document.toggleCombatant({ active });
}

class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    classes: ["placeable-hud"],
    tag: "form",
    window: { frame: false, positioned: false },
  };

  #token: Token | undefined;
  #palette: string | null = null;

  get object(): Token | undefined {
    return this.#token;
  }

  get document(): TokenDocument | undefined {
    return this.#token?.document;
  }

  get actor(): Actor | null | undefined {
    return this.#token?.actor;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    [this.#token, this.#palette] = [token, null];
    await this.render({ force: true });
  }

  #statuses(actor: Actor): HTMLElement[] {
    const { statusEffects, specialStatusEffects } = world().CONFIG;
    return Object.values(statusEffects)
      .filter(({ hud }) => hud !== false)
      .map(({ id, name, img }) => {
        const toggle = (): unknown => actor.toggleStatusEffect(id, { overlay: id === specialStatusEffects.DEFEATED });
        return button(
          { class: actor.statuses.has(id) && "active", "data-status-id": id },
          toggle,
          html("img", { src: img, alt: "" }),
          localize(name),
        );
      });
  }

  #movementActions(document: TokenDocument): HTMLElement[] {
    const offered = Object.entries(world().CONFIG.Token.movement.actions).filter(([, action]) =>
      action.canSelect(document),
    );
    const choices = offered.map(([id, { label }]) => ({ id, label: localize(label) }));
    return [{ id: null, label: "Default" }, ...choices].map(({ id, label }) =>
      button(
        { class: id === document._source.movementAction && "active", "data-movement-action": id ?? "" },
        () => document.update({ movementAction: id }),
        label,
      ),
    );
  }

  #tray(name: string, label: string, glyph: string, entries: HTMLElement[]): HTMLElement[] {
    const open = this.#palette === name;
    const toggle = (): Promise<this> => {
      this.#palette = open ? null : name;
      return this.render();
    };
    return [
      control(name, label, glyph, open, toggle),
      html("div", { class: `palette ${name}`, hidden: !open }, ...entries),
    ];
  }

  protected override _renderHTML(): HTMLElement[] {
    const token = this.#token;
    if (!token) return [];
    const { document, actor } = token;
    const left = [
      control("target", "Target", "bullseye", token.isTargeted, () => {
        token.setTarget(!token.isTargeted, { releaseOthers: false });
      }),
      control("combat", "In the encounter", "shield-halved", token.inCombat, () => toggleCombat(token)),
    ];
    const right = [
      world().game.user.isGM &&
        control("visibility", "Hidden from players", "eye-slash", document.hidden, () =>
          document.update({ hidden: !document.hidden }),
        ),
      ...(actor ? this.#tray("status-effects", "Conditions", "heart-pulse", this.#statuses(actor)) : []),
      ...this.#tray("movement-actions", "Way of moving", "person-walking", this.#movementActions(document)),
    ];
    return [html("div", { class: "col left" }, ...left), html("div", { class: "col right" }, ...right)];
  }

  protected override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
    if (!this.#token) return;
    const { document, w, h } = this.#token;
    Object.assign(content.style, {
      left: `${document.x}px`,
      top: `${document.y}px`,
      width: `${w}px`,
      height: `${h}px`,
    });
  }

  protected override _insertElement(element: HTMLElement): void {
    board.hud.append(element);
  }

  /** Shifts an open palette back onto the map when it would hang over an edge. */
  protected override _onRender(): Promise<void> {
    const palette = this.element.querySelector<HTMLElement>(".palette:not([hidden])");
    const frame = this.element.closest("#board")?.getBoundingClientRect();
    if (palette && frame) {
      const { top, bottom, right } = palette.getBoundingClientRect();
      const down = Math.max(0, frame.top - top) + Math.min(0, frame.bottom - bottom);
      palette.style.marginTop = `${down}px`;
      if (right > frame.right) Object.assign(palette.style, { left: "auto", right: "100%" });
    }
    return Promise.resolve();
  }

  protected override _onClose(): void {
    this.#token = undefined;
  }
}

export const tokenHud = new TokenHUD();
