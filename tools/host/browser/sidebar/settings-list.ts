// types: client/helpers/client-settings.d.mts (SettingConfig)
import { html } from "../dom.ts";
import { localize, type Setting, type SettingMenu, world } from "../foundry.ts";

/** What a setting's type says of its input, whether the type is a constructor or a data field. */
function describe({ type, choices, range }: Setting): { choices?: Record<string, string>; range?: Setting["range"] } {
  if (typeof type !== "object" || type === null) return { choices, range };
  const { options } = type as { options: Setting["range"] & { choices?: string[] | Record<string, string> } };
  const listed = Array.isArray(options.choices)
    ? Object.fromEntries(options.choices.map((choice) => [choice, choice]))
    : options.choices;
  return { choices: choices ?? listed, range: range ?? { min: options.min, max: options.max, step: options.step } };
}

function inputFor(setting: Setting, value: unknown): HTMLInputElement | HTMLSelectElement {
  const name = `${setting.namespace}.${setting.key}`;
  const { choices, range } = describe(setting);
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) =>
      html("option", { value: key, selected: key === String(value) }, localize(label)),
    );
    return html("select", { name }, ...options);
  }
  if (typeof value === "boolean") return html("input", { name, type: "checkbox", checked: value });
  if (typeof value === "number")
    return html("input", { name, type: "number", required: true, step: "any", ...range, value });
  return html("input", { name, type: "text", value: String(value) });
}

function settingRow(setting: Setting): HTMLElement {
  const { settings } = world().game;
  const current = settings.get(setting.namespace, setting.key);
  const input = inputFor(setting, current);
  const save = async (): Promise<void> => {
    if (!input.reportValidity()) return;
    const typed = typeof current === "number" ? Number(input.value) : input.value;
    await settings.set(
      setting.namespace,
      setting.key,
      typeof current === "boolean" ? input.matches(":checked") : typed,
    );
    if (setting.requiresReload) world().ui.notifications.info("Reload each seat for that setting to take effect.");
  };
  input.addEventListener("change", () => void save());
  const label = html("label", {}, html("span", {}, localize(setting.name ?? setting.key)), input);
  return html("div", { class: "setting" }, label, setting.hint && html("p", { class: "hint" }, localize(setting.hint)));
}

/** types: SettingSubmenuConfig. Its `type` is an application that takes no arguments. */
function menuRow({ label, hint, type: Menu }: SettingMenu): HTMLElement {
  const button = html("button", { type: "button" }, localize(label));
  button.addEventListener("click", () => void new Menu().render({ force: true }));
  return html("div", { class: "setting" }, button, hint && html("p", { class: "hint" }, localize(hint)));
}

/** Lists the settings that this user may change, and saves each as it is edited. */
export function settingsList(): HTMLElement {
  const { game, Hooks } = world();
  const section = html("section", { id: "settings", class: "directory" });
  const draw = (): void => {
    const offered = [...game.settings.settings.values()].filter(
      (setting) => setting.config && (game.user.isGM || setting.scope !== "world"),
    );
    const focused = section.querySelector(":focus")?.getAttribute("name");
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => game.user.isGM || !restricted);
    section.replaceChildren(
      ...menus.map(menuRow),
      ...(offered.length > 0 ? offered.map(settingRow) : [html("p", { class: "hint" }, "This seat has no settings.")]),
    );
    if (focused) section.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus();
  };
  draw();
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, draw);
  return section;
}
