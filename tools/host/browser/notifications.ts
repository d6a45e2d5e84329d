// types: client/applications/ui/notifications.d.mts
import { messageOf } from "../../errors.ts";
import { html, icon, parseCleanHtml } from "./dom.ts";
import { refuseUnknownKeys, refuseUnknownMembers } from "./unmodelled.ts";

const ICONS = { info: "circle-info", warning: "triangle-exclamation", error: "circle-xmark" };
const LIFETIME_MS = 5000;

interface NotifyOptions {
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
    refuseUnknownKeys(options, ["permanent", "progress", "console"], "Notification option");
    const text = messageOf(message);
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
