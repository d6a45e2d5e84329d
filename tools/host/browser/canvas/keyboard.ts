// types: client/helpers/interaction/{client-keybindings,keyboard-manager}.d.mts. Core's keys are the assumptions "map-gestures" and "free-key".
import { instances } from "../applications/application.ts";
import { closest } from "../dom.ts";
import { type Data, type TokenDocument, world } from "../foundry.ts";
import { board } from "./board.ts";
import { snap } from "./drag.ts";
import { cancelDrag } from "./pointer.ts";
import { tokenHud } from "./token-hud.ts";

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Binding {
  key: string;
  modifiers?: string[];
}

export interface Keybinding {
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

/** This user's moves, latest last. */
const moves: { document: TokenDocument; id: string }[] = [];
let queue: Promise<unknown> = Promise.resolve();
let busy = false;

/** True when a registered keybinding took the key. */
function runKeybindings(event: KeyboardEvent): boolean {
  const { game } = world();
  const up = event.type === "keyup";
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down && name !== event.key ? name : []));
  const context = {
    key: event.code,
    event,
    isAlt: held.Alt,
    isControl: held.Control,
    isShift: held.Shift,
    hasModifier: modifiers.length > 0,
    modifiers,
    up,
    repeat: event.repeat,
  };
  return [...game.keybindings.actions].some(([action, config]) => {
    if ((config.restricted && !game.user.isGM) || (event.repeat && !config.repeat)) return false;
    const fits = ({ key, modifiers: needed = [] }: Binding): boolean => {
      const allowed = [...needed, ...(config.reservedModifiers ?? [])];
      return (
        key === event.code &&
        (up || (needed.every((name) => modifiers.includes(name)) && modifiers.every((name) => allowed.includes(name))))
      );
    };
    return (
      [...(config.uneditable ?? []), ...(config.editable ?? [])].some(fits) &&
      Boolean((up ? config.onUp : config.onDown)?.({ ...context, action }))
    );
  });
}

async function step([dx, dy]: [number, number]): Promise<void> {
  for (const token of [...board.controlled]) {
    const { x, y, movementAction: action } = token.document;
    const to = snap({ x: x + dx * board.gridSize, y: y + dy * board.gridSize }, token);
    if (to.x !== x || to.y !== y) await token.document.move([{ ...to, action }], { method: "keyboard" });
  }
}

/** Only movement that a combat has recorded can be taken back here. */
async function undo(): Promise<void> {
  const move = moves.pop();
  const undone = move && board.tokenOf(move.document) && (await move.document.revertRecordedMovement(move.id));
  if (!undone) world().ui.notifications.info("There is no move in this fight to take back.");
}

async function dismiss(): Promise<void> {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (cancelDrag()) return;
  if (tokenHud.rendered) await tokenHud.close();
  else if (windows.length > 0) await Promise.all(windows.map((app) => app.close({ closeKey: true })));
  else board.releaseAll();
}

function target({ shiftKey }: KeyboardEvent): void {
  const { hovered } = board;
  if (hovered) hovered.setTarget(!hovered.isTargeted, { releaseOthers: !shiftKey });
  else for (const token of board.tokens.values()) token.setTarget(false);
}

function coreAction(event: KeyboardEvent): (() => unknown) | undefined {
  const direction = STEPS[event.code];
  if (event.code === "Escape") return dismiss;
  if (!board.ready || event.altKey || closest(event, ".application")) return undefined;
  if (event.ctrlKey || event.metaKey) return event.code === "KeyZ" ? undo : undefined;
  if (direction && board.controlled.size > 0) return () => step(direction);
  if (event.code === "KeyT")
    return () => {
      target(event);
    };
  if (!["Delete", "Backspace"].includes(event.code) || board.controlled.size === 0 || !world().game.user.isGM)
    return undefined;
  return () =>
    board.scene?.deleteEmbeddedDocuments(
      "Token",
      [...board.controlled].map((token) => token.id),
    );
}

async function onKey(event: KeyboardEvent): Promise<void> {
  if (closest(event, "input, select, textarea, [contenteditable]")) return;
  if (runKeybindings(event)) event.preventDefault();
  const action = !event.defaultPrevented && event.type === "keydown" && coreAction(event);
  if (!action) return;
  event.preventDefault();
  if (busy && event.repeat) return;
  busy = true;
  // One at a time, so that each step starts where the last one ended.
  const run = queue.then(action);
  queue = run.catch(() => undefined);
  await run.finally(() => (busy = false));
}

export function listenToKeyboard(): void {
  const { Hooks, game } = world();
  Hooks.on(
    "moveToken",
    (
      document: TokenDocument,
      { id, method, chain }: { id: string; method: string; chain: string[] },
      _operation: Data,
      user: unknown,
    ) => {
      if (user === game.user && method !== "undo" && chain.length === 0) moves.push({ document, id });
    },
  );
  for (const type of ["keydown", "keyup"] as const) window.addEventListener(type, (event) => void onKey(event));
}
