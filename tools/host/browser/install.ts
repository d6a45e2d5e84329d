/** Puts the browser half in the place of the headless client's inert interface. types: client/client.d.mts */
import type { Host } from "../client/boot.ts";
import { ChatMessage } from "../client/documents/chat-message.ts";
import { Combat } from "../client/documents/combat.ts";
import { Document } from "../client/documents/document.ts";
import { strict } from "../client/strict.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig, sheetOf } from "./applications/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { canvasMembers, startCanvas } from "./canvas/canvas.ts";
import { Container, Graphics } from "./canvas/graphics.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { Token } from "./canvas/token.ts";
import { type ChatMessage as Message, type Data, type Doc, onDocumentChange, world } from "./foundry.ts";
import { Hotbar } from "./hotbar.ts";
import { Notifications } from "./notifications.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { renderMessage } from "./sidebar/chat-message.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./templates/templates.ts";
import { activateTooltips } from "./tooltips.ts";

/** Makes each plain object in a tree of namespaces strict. */
function namespace(name: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, value]) => {
    const isPlain = Object.getPrototypeOf(value) === Object.prototype;
    return [key, isPlain ? namespace(`${name}.${key}`, value as Data) : value] as const;
  });
  return strict(name, Object.fromEntries(entries));
}

function completeDocuments(): void {
  Object.defineProperty(Document.prototype, "sheet", {
    get(this: Doc) {
      return sheetOf(this);
    },
  });
  Object.assign(ChatMessage.prototype, {
    renderHTML(this: Message, options?: Data) {
      return renderMessage(this, options);
    },
  });
  Object.assign(Combat.prototype, {
    /** "Display a dialog querying the GM whether they wish to end the combat". types: client/documents/combat.d.mts */
    async endCombat(this: Combat) {
      const content = "<p>End this encounter and empty the tracker?</p>";
      if (await DialogV2.confirm({ window: { title: "End Encounter" }, content })) await this.delete();
      return this;
    },
  });
}

/** For `boot`'s `extend`. */
export function extendHost(host: Host): void {
  host.foundry.applications = namespace("foundry.applications", {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { FormDataExtended },
  });
  host.foundry.canvas = namespace("foundry.canvas", { placeables: { Token, tokens: { TokenRuler } } });
  Object.assign(globalThis, { Handlebars, PIXI: strict("PIXI", { Container, Graphics }) });
  Object.defineProperties(host.canvas, Object.getOwnPropertyDescriptors(canvasMembers));
  host.ui.notifications = new Notifications();
  world().CONFIG.ui.combat = CombatTracker;
  world().CONFIG.Token.rulerClass = TokenRuler;
  completeDocuments();
}

/** For `boot`'s `start`. The page must hold elements with the ids combat, chat and board. */
export async function startInterface(host: Host): Promise<void> {
  const frame = document.getElementById("board");
  if (!frame) throw new Error("The page has no #board to draw the map in.");
  const { CONFIG, Hooks } = world();
  const combat = new (CONFIG.ui.combat as typeof CombatTracker)();
  const chat = new ChatLog();
  const hotbar = new Hotbar();
  frame.after(hotbar.element);
  Object.assign(host.ui, { combat, chat, hotbar });
  activateTooltips();
  onDocumentChange(["ChatMessage"], (message) => chat.updateMessage(message as Message));
  Hooks.on("hoverToken", ({ combatant }: Token, hovered: boolean) => {
    if (combatant) combat.hoverCombatant(combatant, hovered);
  });

  // Both render before the canvas is drawn and before `ready`. A template's fault is reported, and the rest still starts.
  await combat.render({ force: true }).catch(reportError);
  await chat.render({ force: true }).catch(reportError);
  startCanvas(frame);
  Hooks.on("canvasReady", () => combat.render());
}
