import type { ServerMessage, Transport, Welcome } from "../server/protocol.ts";
import { coreTranslations, DOCUMENT_CLASSES } from "./config.ts";
import { ArrayField } from "./data/container-fields.ts";
import { populateGame, prepareGame } from "./game.ts";
import { type Host, installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { handle } from "./inbox.ts";
import { useTransport } from "./link.ts";
import { localizeModel } from "./localization.ts";
import { normalizeActions } from "./movement/actions.ts";
import { canvas, CONFIG, configOf, game, ui } from "./state.ts";

export type { Host };

export interface BootOptions {
  transport: Transport;
  userId: string;
  /** Runs the system's script. */
  loadSystem: () => unknown;
  /** Loads the page afresh. */
  reload: () => void;
  /** Runs after the globals are installed and before the system loads. */
  extend?: (host: Host) => unknown;
  /** Runs between the `setup` and `ready` hooks, once documents exist: the place to build `ui` and draw the canvas. */
  start?: (host: Host) => unknown;
}

/** Holds what follows the welcome until `release`, since there are no documents to apply it to before then. */
async function connect(transport: Transport): Promise<{ welcome: Welcome; release: () => void }> {
  let held: ServerMessage[] | null = [];
  useTransport(transport);
  const welcome = await new Promise<Welcome>((resolve) => {
    transport.listen((message) => {
      if (!held) handle(message);
      else if (message.type === "welcome") resolve(message);
      else held.push(message);
    });
  });
  const release = (): void => {
    held?.forEach(handle);
    held = null;
  };
  return { welcome, release };
}

function prepareModels(): void {
  for (const { documentName } of Object.values(DOCUMENT_CLASSES)) {
    for (const model of Object.values(configOf(documentName).dataModels)) {
      if (!model) continue;
      localizeModel(game.i18n, model);
      if (documentName !== "ActiveEffect") continue;
      // types: common/data/active-effect.d.mts
      const kept = ["type", "phase", "priority"].every((key) => model.schema.getField(`changes.element.${key}`));
      if (!kept || !(model.schema.get("changes") instanceof ArrayField)) {
        throw new Error(`${model.name} must keep changes with a type, a phase and a priority`);
      }
    }
  }
}

/** Installs Foundry's globals, loads the system and resolves after the `ready` hook. One client to a realm. */
export async function boot({ transport, userId, loadSystem, reload, extend, start }: BootOptions): Promise<Host> {
  const { welcome, release } = await connect(transport);
  const host = installGlobals(reload);
  prepareGame(welcome, userId);
  await extend?.(host);
  await loadSystem();

  Hooks.callAll("init");
  normalizeActions();
  game.i18n.load(coreTranslations(), welcome.translations);
  prepareModels();
  Hooks.callAll("i18nInit");

  populateGame(welcome);
  Hooks.callAll("setup");
  release();
  let drawn = false;
  Hooks.once("canvasReady", () => (drawn = true));
  await start?.(host);
  ui.combat ??= new CONFIG.ui.combat();
  // With the canvas disabled the hook never fires.
  if (canvas.ready && !(drawn as boolean)) Hooks.callAll("canvasReady", canvas);
  game.ready = true;
  Hooks.callAll("ready");
  return host;
}
