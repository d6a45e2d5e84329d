// types: client/applications/ui/notifications.d.mts
import { html, icon, parseCleanHtml } from "./dom.ts";
import { type Data, world } from "./foundry.ts";
import { refuseUnknownKeys, refuseUnknownMembers } from "./unmodelled.ts";

const ICONS = { info: "circle-info", success: "circle-check", warning: "triangle-exclamation", error: "circle-xmark" };
const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

export interface Notice {
  type: keyof typeof ICONS;
  message: string;
  remove(): void;
  update(change: { pct: number }): void;
}

export class Notifications {
  readonly #list = document.body.appendChild(html("ol", { id: "notifications", "aria-live": "polite" }));

  notify(message: string | Error, type: Notice["type"] = "info", options: NotifyOptions = {}): Notice {
    refuseUnknownKeys(options, ["localize", "format", "permanent", "progress", "console"], "Notification option");
    const { i18n } = world().game;
    let text = message instanceof Error ? message.message : message;
    if (options.format) text = i18n.format(text, options.format);
    else if (options.localize) text = i18n.localize(text);

    const element = html(
      "li",
      { class: `notification ${type}` },
      icon(`fa-solid fa-${ICONS[type]}`),
      // A message is markup, cleaned by default: see the `clean` option.
      html("p", {}, parseCleanHtml(text)),
    );
    const remove = (): void => {
      element.remove();
    };
    element.addEventListener("click", remove);
    this.#list.append(element);
    const bar = options.progress ? element.appendChild(html("progress", { value: "0" })) : null;
    const update = ({ pct }: { pct: number }): void => bar?.setAttribute("value", String(pct));
    if (!options.permanent && !bar) setTimeout(remove, LIFETIME_MS);
    if (type === "error" && options.console !== false) console.error(message instanceof Error ? message : text);
    return { type, message: text, remove, update };
  }

  info(message: string | Error, options?: NotifyOptions): Notice {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notice {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notice {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notice {
    return this.notify(message, "error", options);
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}

refuseUnknownMembers(Notifications);
