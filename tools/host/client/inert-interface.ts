/** The interface of a client with no screen: enough for a system to extend, register and call, and nothing drawn. */
import { messageOf } from "../../errors.ts";
import type { Data } from "../server/protocol.ts";
import type { Combat } from "./documents/combat.ts";
import { game } from "./state.ts";
import { strict } from "./strict.ts";

class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {};
  readonly rendered = false;

  constructor(readonly options: Data = {}) {}

  render(): Promise<this> {
    return Promise.resolve(this);
  }
  close(): Promise<this> {
    return Promise.resolve(this);
  }
}

class DocumentSheetV2 extends ApplicationV2 {
  get document(): unknown {
    return this.options.document;
  }
}

class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): unknown {
    return this.document;
  }
}

class ItemSheetV2 extends DocumentSheetV2 {
  get item(): unknown {
    return this.document;
  }
}

/** Nobody is there to answer, so every dialog is dismissed. */
class DialogV2 extends ApplicationV2 {
  static confirm = (): Promise<null> => Promise.resolve(null);
}

class CombatTracker extends ApplicationV2 {
  static PARTS: Data = { header: {}, tracker: {}, footer: {} };

  get viewed(): Combat | null {
    return game.combats.active ?? game.combats.combats[0] ?? null;
  }
}

export class TokenRuler {
  constructor(readonly token: unknown) {}
}

export function inertApplications(): Data {
  const name = "foundry.applications";
  const HandlebarsApplicationMixin = (base: typeof ApplicationV2): typeof ApplicationV2 => class extends base {};
  return strict(name, {
    instances: new Map(),
    api: strict(`${name}.api`, { ApplicationV2, DocumentSheetV2, DialogV2, HandlebarsApplicationMixin }),
    sheets: strict(`${name}.sheets`, { ActorSheetV2, ItemSheetV2 }),
    sidebar: strict(`${name}.sidebar`, { tabs: strict(`${name}.sidebar.tabs`, { CombatTracker }) }),
    apps: strict(`${name}.apps`, { DocumentSheetConfig: { registerSheet: () => undefined } }),
    handlebars: strict(`${name}.handlebars`, { loadTemplates: () => Promise.resolve([]) }),
  });
}

export interface Notification {
  type: string;
  message: string;
  permanent?: true;
  /** Only on one that shows progress. */
  pct?: number;
}

/** types: client/applications/ui/notifications.d.mts */
export class RecordedNotifications {
  readonly recorded: Notification[] = [];

  notify(text: string | Error, type = "info", { permanent, progress }: Data = {}): Notification {
    const notification: Notification = { type, message: messageOf(text) };
    if (permanent) notification.permanent = true;
    this.recorded.push(notification);
    const update = ({ pct }: { pct: number }): void => {
      if (progress) notification.pct = pct;
    };
    return Object.assign(notification, { update, remove: () => undefined });
  }
  info(text: string, options?: Data): Notification {
    return this.notify(text, "info", options);
  }
  warn(text: string, options?: Data): Notification {
    return this.notify(text, "warning", options);
  }
  error(text: string | Error, options?: Data): Notification {
    return this.notify(text, "error", options);
  }
}
